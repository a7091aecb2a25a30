types: [opt]
like: classic
rules:
  usually-tied: true
  hidden-size: hidden_size if (word_embed_proj_dim ?? hidden_size) == hidden_size else unknown('word_embed_proj_dim')
  positions: (max_position_embeddings ?? 2048) + 2
  qkv-bias: enable_bias ?? true
  ffn-bias: enable_bias ?? true
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/opt]
