types: [exaone_moe]
like: [exaone4, with-experts]
defaults: { first_k_dense_replace: 1, num_shared_experts: 1, moe_intermediate_size: 1024 }
rules:
  usually-routes: is_moe_layer[i] ?? i >= first_k_dense_replace
  router-bias: true
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/exaone_moe]
