types: [cohere2_vision, aya_vision]
like: llava-onevision
rules:
  text-type: "'cohere2'"
  merge: file.downsample_factor ?? 2
  projector: (file.alignment_intermediate_size ?? text.hidden-size) * (merged + text.hidden-size // 2 + 1)
sources:
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/cohere2_vision
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/aya_vision
