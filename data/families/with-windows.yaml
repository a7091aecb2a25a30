# A window in all layers but every last of a period.
like: decoder
rules:
  slides: (i + 1) % window-period > 0
  window-period: sliding_window_pattern ?? 4
