types: [plamo2]
like: [with-mamba, with-full-norms]
rules:
  usually-tied: true
  period: mamba_step ?? 2
  layer-type: >-
    'mamba' if (mamba_enabled ?? true) and i % period != period // 2 else 'full_attention' if i in full_attention_idx
    else 'sliding_attention'
  window: attention_window_size ?? 2048
  head-size: hidden_size_per_head
  state-heads: mamba_num_heads
  state-head-size: hidden_size_per_head
  step-rank: max(64, hidden-size // 16)
  mamba-vectors: 3 * state-heads + step-rank + 2 * state-size
  norms: 4
sources: [https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/models/plamo2.py]
