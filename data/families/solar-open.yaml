types: [solar_open]
like: with-experts
defaults: { num_key_value_heads: 8, head_dim: 128, n_shared_experts: 1, moe_intermediate_size: 1280 }
rules:
  output-bias: false
  router-bias: true
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/solar_open]
