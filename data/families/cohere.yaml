types: [cohere]
like: decoder
nested-defaults:
  hidden_size: 8192
  num_hidden_layers: 40
  num_attention_heads: 64
  intermediate_size: 22528
  vocab_size: 256000
rules:
  usually-tied: true
  norms: 1
  qk-norms: (heads + kv-heads) * head-size if use_qk_norm else 0
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/cohere]
