types: [olmo3]
like: [olmo2, with-windows]
defaults: { sliding_window: 4096 }
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/olmo3]
