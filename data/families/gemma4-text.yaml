types: [gemma4_text]
like: [with-layer-embeddings, with-experts]
defaults: { sliding_window: 512, vocab_size: 262144 }
nested-defaults: { vocab_size: 262144 }
rules:
  slides: (i + 1) % 6 != 0 and i < layers - 1
  is-global: layer-type == 'full_attention'
  keys-as-values: is-global and attention_k_eq_v
  head-size: >-
    per_layer_config[i].head_dim ?? ((global_head_dim ?? 512) if is-global and not per_layer_config else head_dim)
  kv-heads: >-
    per_layer_config[i].num_key_value_heads ?? (num_global_key_value_heads if keys-as-values else none) ??
    num_key_value_heads
  ffn-size: 2 * intermediate_size if use_double_wide_mlp and shared-cache else intermediate_size
  routes: enable_moe_block
  active-experts: top_k_experts
  expert-size: moe_intermediate_size ?? expert_intermediate_size
  # The dense block runs beside the experts.
  shared-expert-size: ffn-size
  experts-vectors: 4 * hidden-size + experts
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/gemma4]
