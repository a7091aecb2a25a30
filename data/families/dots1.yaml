types: [dots1]
like: [with-head-norms, with-experts]
defaults: { sliding_window: 4096, moe_intermediate_size: 1408 }
rules:
  slides: i >= (max_window_layers ?? 62)
  router-bias: true
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/dots1]
