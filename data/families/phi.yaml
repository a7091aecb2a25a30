types: [phi]
like: classic
rules:
  norms: 1
  table-bias: true
  qk-norms: 4 * head-size if qk_layernorm else 0
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/phi]
