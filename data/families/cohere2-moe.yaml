types: [cohere2_moe]
like: [cohere2, with-experts]
defaults: { head_dim: 128 }
rules:
  leading: first_k_dense_replace ?? 0
  slides: >-
    (i + 1) % (prefix_dense_sliding_window_pattern ?? 1) != 0 if i < leading else (i - leading + 1) % window-period !=
    0
  ffn-size: prefix_dense_intermediate_size ?? intermediate_size
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/cohere2_moe]
