types: [minimax_m2]
like: [with-experts, with-full-norms]
defaults: { num_key_value_heads: 8, head_dim: 128 }
rules:
  router-bias: true
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/minimax_m2]
