types: [kimi_linear]
like: [with-latent-attention, with-experts, with-deltanet]
defaults: { num_shared_experts: 1, first_k_dense_replace: 1, moe_intermediate_size: 1024 }
rules:
  recurs: i + 1 in linear_attn_config.kda_layers if linear_attn_config.kda_layers else i == 0 or i % 4 != 0
  state-heads: linear_attn_config.num_heads ?? linear_num_heads
  state-head-size: linear_attn_config.head_dim ?? linear_head_dim
  conv-kernel: linear_attn_config.short_conv_kernel_size ?? linear_conv_kernel_dim ?? 4
  state-groups: state-heads
  state-size: state-head-size
  gate-rank: state-head-size
  # Engines keep this state in FP32.
  state-format: "'fp32'"
  deltanet-vectors: state-width + state-heads + state-head-size
  router-bias: true
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/kimi_linear]
