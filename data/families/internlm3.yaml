types: [internlm3]
like: decoder
rules:
  qkv-bias: qkv_bias
  ffn-bias: bias
sources: [https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/models/internlm3.py]
