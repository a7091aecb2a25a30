like: with-state
rules:
  linear-mixer: "'mamba'"
  state-heads: (mamba_expand ?? expand ?? 2) * hidden-size
  state-head-size: 1
  step-rank: ceil(hidden-size / 16) if stated-rank == 'auto' else stated-rank
  stated-rank: mamba_dt_rank ?? time_step_rank ?? 'auto'
  step-norms: false
  mamba-vectors: >-
    state-width * (state-size + 2 + (1 if conv-bias else 0)) + (step-rank + 2 * state-size if step-norms else 0) + (2
    * state-width + hidden-size if mamba_proj_bias ?? use_bias else 0)
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/mamba]
