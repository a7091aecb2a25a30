types: [mistral3, lighton_ocr]
like: llava
rules:
  text-type: "'mistral'"
  usual-tower: "'pixtral'"
  merge: file.spatial_merge_size ?? 2
  projector: tower-width * merged + text.hidden-size * (tower-width + text.hidden-size)
sources:
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/mistral3
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/lighton_ocr
