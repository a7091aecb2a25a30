types: [gemma]
like: decoder
defaults: { head_dim: 256 }
nested-defaults: { vocab_size: 256000 }
rules:
  usually-tied: true
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/gemma]
