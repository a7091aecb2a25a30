types: [gpt2, gpt-sw3]
like: classic
rules:
  usually-tied: true
  positions: n_positions ?? max_position_embeddings ?? 1024
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/gpt2]
