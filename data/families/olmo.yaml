types: [olmo]
like: decoder
rules:
  # Its norms have no weights.
  norm-size: 0
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/olmo]
