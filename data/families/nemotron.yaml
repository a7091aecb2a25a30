types: [nemotron]
like: decoder
rules:
  gated-mlp: false
  norm-bias: true
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/nemotron]
