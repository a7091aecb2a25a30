types: [mistral, ministral]
like: llama
defaults: { num_key_value_heads: 8, sliding_window: 4096 }
nested-defaults: { intermediate_size: 14336 }
sources:
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/mistral
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/ministral
