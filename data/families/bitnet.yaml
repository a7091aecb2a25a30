types: [bitnet]
like: decoder
defaults: { num_key_value_heads: 5 }
rules:
  more-vectors: hidden-size + ffn-size
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/bitnet]
