types: [qwen3_5]
like: qwen3-vl
rules:
  text-type: "'qwen3_5_text'"
  projector: merger
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/qwen3_5]
