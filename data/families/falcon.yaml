types: [falcon]
like: classic
rules:
  usually-tied: true
  kv-heads: 1 if (multi_query ?? true) and not new_decoder_architecture else num_kv_heads ?? heads
  ffn-size: ffn_hidden_size ?? 4 * hidden-size
  norms: (num_ln_in_parallel_attn ?? (2 if new_decoder_architecture else 1)) if parallel_attn ?? true else 2
  qkv-bias: bias
  ffn-bias: bias
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/falcon]
