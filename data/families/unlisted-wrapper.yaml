# For the towers of a model_type that no family has: a usual vision transformer, if its keys describe one.
like: wrapper
rules:
  vision-parameters: tower + projector ?? 0
  assumed-shape: vision-parameters > 0
  tower-depth: num_hidden_layers ?? depth ?? num_layers ?? layers
  tower-width: embed_dim ?? hidden_size ?? width
  tower-ffn: intermediate_size ?? floor((mlp_ratio ?? 4) * tower-width)
  tower-gated: hidden_act == 'silu'
  patch: patch_size[0] ?? 14
  tower-positions: 0
  merge: spatial_merge_size ?? 1
