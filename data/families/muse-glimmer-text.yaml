types: [muse_glimmer_text]
like: decoder
defaults: { num_key_value_heads: 2, head_dim: 128, sliding_window: 2048 }
rules:
  slides: (layers - 1 - i) % 4 != 0
  gated-attention: true
  norms: 4
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/muse_glimmer]
