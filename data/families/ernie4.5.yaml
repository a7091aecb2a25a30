types: [ernie4_5]
like: decoder
defaults: { num_key_value_heads: 2, head_dim: 128 }
rules:
  usually-tied: true
  qkv-bias: use_bias
  ffn-bias: use_bias
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/ernie4_5]
