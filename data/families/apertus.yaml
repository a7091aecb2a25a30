types: [apertus]
like: [arcee, with-head-norms]
rules:
  # The two parameters of its activation function.
  dense-vectors: 2
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/apertus]
