types: [mamba2]
like: with-mamba2
rules:
  mixer: "'mamba2'"
  feed-forward: "''"
  state-heads: num_heads
  state-head-size: head_dim
  norms: 1
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/mamba2]
