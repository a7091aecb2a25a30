like: decoder
rules:
  full-mixer: "'latent'"
  kv-heads: heads
  head-size: qk_nope_head_dim
  rope-size: qk_rope_head_dim
  value-size: v_head_dim
  kv-rank: kv_lora_rank
  query-rank: q_lora_rank ?? 0
  latent-vectors: query-rank + kv-rank + (query-rank + kv-rank + rope-size + hidden-size if attention_bias else 0)
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/deepseek_v3]
