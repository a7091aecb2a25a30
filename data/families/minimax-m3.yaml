types: [minimax_m3_vl]
like: wrapper
rules:
  text-type: "'minimax_m3_vl_text'"
  frames: temporal_patch_size ?? 2
  tower-positions: 0
  merge: spatial_merge_size ?? 2
  projector: (file.projector_hidden_size ?? 6144) * (tower-width + (2 + merge * merge) * text.hidden-size + 4)
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/minimax_m3_vl]
