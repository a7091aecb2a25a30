# Gemma's small models give each layer an embedding of its own, and the last layers share earlier ones' caches.
like: gemma3-text
defaults: { hidden_size_per_layer_input: 256, vocab_size_per_layer_input: 262144 }
rules:
  more-blocks: "'embedding' if embedding-size else ''"
  embedding-size: hidden_size_per_layer_input ?? 0
  embedding-rows: vocab_size_per_layer_input
  embedding-vectors: hidden-size
  more-model-vectors: embedding-size
  shared-cache: i >= layers - (num_kv_shared_layers ?? 0)
  qk-norms: head-size if shared-cache else 2 * head-size
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/gemma3n]
