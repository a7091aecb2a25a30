types: [exaone]
like: decoder
rules:
  usually-tied: true
notes: EXAONE 3 and EXAONE Deep.
sources: [https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/models/exaone.py]
