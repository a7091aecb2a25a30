types: [gptj, codegen]
like: classic
rules:
  norms: 1
  qkv-bias: false
  table-bias: true
sources:
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/gptj
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/codegen
