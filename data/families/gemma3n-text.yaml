types: [gemma3n_text]
like: with-layer-embeddings
defaults:
  num_key_value_heads: 2
  sliding_window: 512
  vocab_size: 262400
  num_kv_shared_layers: 15
  max_position_embeddings: 32768
nested-defaults: { vocab_size: 262400 }
rules:
  window-period: 5
  ffn-size: intermediate_size[i]
  # AltUp mixes several residual streams, and LAuReL adds a narrow path beside attention.
  streams: altup_num_inputs ?? 4
  more-vectors: hidden-size * (3 + streams + 2 * (laurel_rank ?? 64)) + streams * streams * (1 + streams)
  more-model-vectors: embedding-size + 2 * (streams - 1) * hidden-size * hidden-size
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/gemma3n]
