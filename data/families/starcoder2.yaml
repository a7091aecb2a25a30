types: [starcoder2]
like: classic
defaults: { num_key_value_heads: 2 }
rules:
  usually-tied: true
  slides: true
  ffn-size: intermediate_size
  qkv-bias: use_bias ?? true
  ffn-bias: use_bias ?? true
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/starcoder2]
