types: [qwen2_moe]
like: [qwen2, with-experts]
defaults: { num_key_value_heads: 16, moe_intermediate_size: 1408, shared_expert_intermediate_size: 5632 }
rules:
  slides: i % 2 == 0 and i < (max_window_layers ?? 28)
  qkv-bias: qkv_bias ?? true
  usually-routes: not i in mlp_only_layers and (i + 1) % (decoder_sparse_step ?? 1) == 0
  # A gate on the shared expert.
  more-expert-vectors: hidden-size if shared-expert-size else 0
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/qwen2_moe]
