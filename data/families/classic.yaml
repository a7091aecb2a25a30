# The GPT-2 line: a block of two matrices, and a bias in every matrix and norm.
like: decoder
rules:
  ffn-size: n_inner ?? intermediate_size ?? ffn_dim ?? 4 * hidden-size
  gated-mlp: false
  norm-bias: true
  qkv-bias: true
  ffn-bias: true
