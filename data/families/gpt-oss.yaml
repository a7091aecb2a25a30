types: [gpt_oss]
like: with-experts
defaults: { num_key_value_heads: 8, head_dim: 64, sliding_window: 128, attention_bias: true }
rules:
  slides: i % 2 == 0
  sinks: true
  expert-biases: true
  router-bias: true
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/gpt_oss]
