# A norm across all queries, and one across all keys.
like: decoder
rules:
  qk-norms: (heads + kv-heads) * head-size
