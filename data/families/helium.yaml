types: [helium]
like: decoder
defaults: { head_dim: 128 }
rules:
  output-bias: false
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/helium]
