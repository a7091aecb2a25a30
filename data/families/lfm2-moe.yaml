types: [lfm2_moe]
like: [lfm2, with-experts]
defaults: { num_dense_layers: 2, moe_intermediate_size: 1792 }
rules:
  ffn-size: intermediate_size
  router-bias: use_expert_bias ?? true
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/lfm2_moe]
