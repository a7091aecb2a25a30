like: with-state
rules:
  linear-mixer: "'deltanet'"
  state-heads: linear_num_value_heads
  state-head-size: linear_value_head_dim
  state-groups: linear_num_key_heads
  state-size: linear_key_head_dim
  deltanet-vectors: 2 * state-heads + state-head-size
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/qwen3_next]
