types: [qwen3_5_moe]
like: qwen3.5
rules:
  text-type: "'qwen3_5_moe_text'"
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/qwen3_5_moe]
