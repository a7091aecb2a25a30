types: [glm4v, glm46v]
like: wrapper
rules:
  text-type: "'glm4v_text'"
  tower-ffn: out_hidden_size
  tower-gated: true
  frames: temporal_patch_size ?? 2
  merge: spatial_merge_size ?? 2
  projector: out_hidden_size * (merged + out_hidden_size + 3 * intermediate_size)
sources:
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/glm4v
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/glm46v
