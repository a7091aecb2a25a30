types: [qwen2_vl]
like: wrapper
defaults: { depth: 32, embed_dim: 1280, patch_size: 14 }
rules:
  text-type: "'qwen2_vl_text'"
  tower-width: embed_dim
  tower-ffn: floor((mlp_ratio ?? 4) * tower-width)
  frames: temporal_patch_size ?? 2
  tower-positions: 0
  merge: spatial_merge_size ?? 2
  merger: (merged + 1) * (merged + text.hidden-size)
  projector: merger
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/qwen2_vl]
