types: [phimoe]
like: mixtral
rules:
  norm-bias: true
  table-bias: lm_head_bias
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/phimoe]
