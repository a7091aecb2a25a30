types: [granitemoe_swa]
like: with-experts
defaults: { sliding_window: 128 }
rules:
  slides: i % 4 != 0
  sinks: true
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/granitemoe_swa]
