types: [llama4_text]
like: with-experts
defaults: { num_key_value_heads: 8, head_dim: 128, attention_chunk_size: 8192 }
rules:
  slides: no_rope_layers[i] ?? (i + 1) % (no_rope_layer_interval ?? nope_layer_interval ?? 4) != 0
  window: attention_chunk_size ?? 0
  usually-routes: i in moe_layers if moe_layers else (i + 1) % (interleave_moe_layer_step ?? 1) == 0
  ffn-size: intermediate_size_mlp ?? intermediate_size
  shared-experts: 1
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/llama4]
