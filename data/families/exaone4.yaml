types: [exaone4, exaone4_5_text]
like: [with-head-norms, with-windows]
defaults: { sliding_window: 4096 }
rules:
  slides: window > 0 and (i + 1) % window-period != 0
  # The pattern may be written in letters, as LLLG.
  window-period: 4 if sliding_window_pattern == 'LLLG' else sliding_window_pattern ?? 4
sources:
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/exaone4
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/exaone4_5
