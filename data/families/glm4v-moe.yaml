types: [glm4v_moe]
like: glm4v
rules:
  text-type: "'glm4v_moe_text'"
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/glm4v_moe]
