types: [smollm3]
like: decoder
defaults: { num_key_value_heads: 4, use_sliding_window: false }
rules:
  usually-tied: true
  slides: not (no_rope_layers[i] ?? (i + 1) % (no_rope_layer_interval ?? 4) != 0)
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/smollm3]
