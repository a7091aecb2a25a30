types: [step3p5]
like: [with-experts, with-head-norms]
defaults: { head_dim: 128, moe_intermediate_size: 1280 }
rules:
  local-heads: >-
    per_layer_config[i].num_attention_heads ?? num_sliding_attention_heads ??
    attention_other_setting.num_attention_heads
  heads: (local-heads if layer-type == 'sliding_attention' else none) ?? num_attention_heads
  kv-heads: num_attention_groups ?? num_key_value_heads ?? 8
  head-gates: true
  usually-routes: i in moe_layers_enum if moe_layers_enum != none else i >= 3
  shared-expert-size: share_expert_dim ?? share_expert_dims ?? 1280
  router-bias: true
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/step3p7]
