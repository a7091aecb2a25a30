types: [jamba]
like: [with-mamba, with-experts]
defaults: { num_key_value_heads: 8 }
rules:
  recurs: i % (attn_layer_period ?? 8) != (attn_layer_offset ?? 4)
  routes: experts > 1 and i % (expert_layer_period ?? 2) == (expert_layer_offset ?? 1)
  step-norms: true
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/jamba]
