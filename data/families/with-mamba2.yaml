like: with-state
rules:
  linear-mixer: "'mamba2'"
  state-head-size: inner-size // state-heads if stated-head-size == 'auto' else stated-head-size
  stated-head-size: mamba_d_head ?? mamba_head_dim ?? 'auto'
  inner-size: mamba_d_ssm ?? (mamba_expand ?? expand ?? 2) * hidden-size
  state-groups: mamba_n_groups ?? n_groups
  state-channels: state-width + 2 * state-groups * state-size
  state-norm: true
  mamba2-vectors: >-
    3 * state-heads + (state-width if state-norm else 0) + (state-channels if conv-bias else 0) + (state-width +
    state-channels + state-heads + hidden-size if mamba_proj_bias ?? use_bias else 0)
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/bamba]
