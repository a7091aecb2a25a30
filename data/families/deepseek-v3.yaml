types: [deepseek_v3, kimi_k2]
like: deepseek-v2
defaults: { n_routed_experts: 256, n_shared_experts: 1, first_k_dense_replace: 3, moe_intermediate_size: 2048 }
rules:
  router-bias: true
notes: Also Kimi K2 and GigaChat 3.
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/deepseek_v3]
