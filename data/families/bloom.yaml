types: [bloom]
like: classic
rules:
  usually-tied: true
  # A norm follows the input table.
  more-model-vectors: norm-size
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/bloom]
