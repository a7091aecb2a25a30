types: [glm4, glm4v_text, glm_ocr_text]
like: glm
rules:
  norms: 4
sources:
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/glm4
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/glm4v
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/glm_ocr
