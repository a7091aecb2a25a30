types: [internlm2]
like: decoder
rules:
  qkv-bias: bias ?? true
sources: [https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/models/internlm2.py]
