types: [cwm]
like: decoder
defaults: { num_key_value_heads: 8, head_dim: 128, sliding_window: 8192 }
rules:
  slides: i % 4 != 0
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/cwm]
