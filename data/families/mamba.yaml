types: [mamba, falcon_mamba]
like: with-mamba
rules:
  usually-tied: true
  mixer: "'mamba'"
  feed-forward: "''"
  state-heads: intermediate_size ?? (expand ?? 2) * hidden-size
  norms: 1
sources:
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/mamba
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/falcon_mamba
