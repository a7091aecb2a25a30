types: [arcee]
like: decoder
rules:
  gated-mlp: false
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/arcee]
