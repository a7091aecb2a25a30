types: [laguna]
like: [with-head-norms, with-experts]
defaults:
  num_key_value_heads: 8
  head_dim: 128
  sliding_window: 512
  moe_intermediate_size: 512
  shared_expert_intermediate_size: 512
rules:
  heads: num_attention_heads_per_layer[i] ?? num_attention_heads
  head-gates: (gating ?? true) in [true, 'per-head']
  gated-attention: not head-gates
  usually-routes: not i in (mlp_only_layers ?? [0])
  router-bias: true
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/laguna]
