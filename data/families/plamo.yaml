types: [plamo]
like: decoder
rules:
  kv-heads: ceil(heads / (n_shared_head ?? 8))
  norms: 1
sources: [https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/models/plamo.py]
