types: [lfm2_vl]
like: llava-onevision
rules:
  text-type: "'lfm2'"
  merge: file.downsample_factor ?? 2
  projector: (file.projector_hidden_size ?? 2560) * (merged + text.hidden-size + 2)
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/lfm2_vl]
