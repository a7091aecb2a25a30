types: [qwen3_vl_moe]
like: qwen3-vl
rules:
  text-type: "'qwen3_vl_moe_text'"
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/qwen3_vl_moe]
