types: [qwen3_5_text]
like: [with-head-norms, with-deltanet]
defaults: { num_key_value_heads: 4, head_dim: 256 }
rules:
  recurs: (i + 1) % (full_attention_interval ?? 4) != 0
  gated-attention: true
  # The queries' gates have biases too.
  qk-norms: 2 * head-size + (heads * head-size if qkv-bias else 0)
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/qwen3_5]
