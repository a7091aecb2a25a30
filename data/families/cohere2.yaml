types: [cohere2]
like: [cohere, with-windows]
defaults: { sliding_window: 4096 }
rules:
  qk-norms: 0
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/cohere2]
