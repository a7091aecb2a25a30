types: [deepseek_vl]
like: llava-onevision
rules:
  text-type: "'llama'"
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/deepseek_vl]
