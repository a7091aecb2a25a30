types: [gemma3_text]
like: [gemma2, with-head-norms]
defaults: { num_attention_heads: 8, vocab_size: 262208, max_position_embeddings: 131072 }
nested-defaults: { vocab_size: 262208 }
rules:
  window-period: sliding_window_pattern ?? _sliding_window_pattern ?? 6
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/gemma3]
