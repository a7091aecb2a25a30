types: [nemotron-nas]
like: decoder
rules:
  own-attention: block_configs[i].attention
  own-ffn: block_configs[i].ffn
  mixer: >-
    '' if own-attention.no_op else unknown('replace_with_linear') if own-attention.replace_with_linear else
    'attention'
  feed-forward: "'' if own-ffn.no_op else unknown('replace_with_linear') if own-ffn.replace_with_linear else 'dense'"
  kv-heads: heads // own-attention.n_heads_in_group
  ffn-size: 256 * ceil(floor(2 * own-ffn.ffn_mult * hidden-size / 3) / 256)
  norms: (mixer != '') + (feed-forward != '')
sources: [https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/models/nemotron-nas.py]
