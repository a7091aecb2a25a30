types: [qwen3_moe, qwen3_vl_moe_text]
like: [with-head-norms, with-experts]
defaults: { num_key_value_heads: 4, moe_intermediate_size: 768, use_sliding_window: false, sliding_window: 4096 }
rules:
  slides: true
  usually-routes: not i in mlp_only_layers and (i + 1) % (decoder_sparse_step ?? 1) == 0
sources:
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/qwen3_moe
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/qwen3_vl_moe
