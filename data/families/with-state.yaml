# What all recurrent layers have in common.
like: decoder
rules:
  state-format: "'fp32' if (mamba_ssm_cache_dtype ?? mamba_ssm_dtype) == 'float32' else ''"
  conv-kernel: mamba_d_conv ?? conv_kernel ?? linear_conv_kernel_dim ?? 4
  state-width: state-heads * state-head-size
  conv-bias: mamba_conv_bias ?? use_conv_bias ?? true
  state-heads: mamba_n_heads ?? mamba_num_heads
  state-head-size: mamba_head_dim
  state-size: mamba_d_state ?? ssm_state_size ?? state_size
