types: [seed_oss]
like: decoder
defaults: { num_key_value_heads: 8, head_dim: 128, attention_bias: true }
rules:
  output-bias: attention_out_bias
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/seed_oss]
