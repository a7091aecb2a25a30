types: [granite_swa]
like: decoder
defaults: { num_key_value_heads: 4, sliding_window: 128 }
rules:
  usually-tied: true
  slides: i % 4 != 0
  sinks: true
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/granite_swa]
