types: [plamo3]
like: [with-head-norms, with-windows]
rules:
  usually-tied: true
  window-period: sliding_window_pattern
  window: window_size ?? sliding_window
  norms: 4
sources: [https://github.com/vllm-project/vllm/blob/main/vllm/model_executor/models/plamo3.py]
