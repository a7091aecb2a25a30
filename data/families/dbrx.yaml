types: [dbrx]
like: with-experts
rules:
  kv-heads: attn_config.kv_n_heads ?? 1
  experts: ffn_config.moe_num_experts
  active-experts: ffn_config.moe_top_k
  expert-size: ffn_config.ffn_hidden_size
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/dbrx]
