types: [mimo_v2_flash, mimo_v2]
like: with-experts
defaults: { num_key_value_heads: 4, head_dim: 192, sliding_window: 128, moe_intermediate_size: 2048 }
rules:
  slides: hybrid_layer_pattern[i] ?? i > 0 and (i + 1) % 6 != 0
  usually-routes: moe_layer_freq[i] ?? i > 0
  is-local: layer-type == 'sliding_attention'
  kv-heads: (swa_num_key_value_heads ?? 2 * num_key_value_heads) if is-local else num_key_value_heads
  value-size: v_head_dim
  output-bias: false
  sinks: is-local
  router-bias: true
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/mimo_v2_flash]
