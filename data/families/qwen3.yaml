types: [qwen3, qwen3_vl_text]
like: [qwen2, with-head-norms]
defaults: { head_dim: 128 }
rules:
  qkv-bias: attention_bias
  output-bias: attention_bias
sources:
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/qwen3
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/qwen3_vl
