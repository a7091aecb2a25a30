types: [mpt]
like: decoder
rules:
  usually-tied: true
  kv-heads: 1 if attn_config.attn_type == 'multiquery_attention' else attn_config.kv_n_heads ?? heads
  ffn-size: (expansion_ratio ?? 4) * hidden-size
  gated-mlp: false
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/mpt]
