types: [qwen2, qwen2_vl_text, qwen2_5_vl_text]
like: decoder
nested-defaults:
  hidden_size: 4096
  num_hidden_layers: 32
  num_attention_heads: 32
  intermediate_size: 22016
  vocab_size: 151936
defaults: { use_sliding_window: false, sliding_window: 4096 }
rules:
  slides: i >= (max_window_layers ?? 28)
  qkv-bias: true
  output-bias: false
sources:
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/qwen2
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/qwen2_vl
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/qwen2_5_vl
