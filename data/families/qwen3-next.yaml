types: [qwen3_next, qwen3_5_moe_text]
like: [qwen3.5-text, with-experts]
defaults: { num_key_value_heads: 2, moe_intermediate_size: 512, shared_expert_intermediate_size: 512 }
rules:
  usually-routes: not i in mlp_only_layers and (i + 1) % (decoder_sparse_step ?? 1) == 0
  # A gate on the shared expert.
  more-expert-vectors: hidden-size if shared-expert-size else 0
sources:
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/qwen3_next
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/qwen3_5_moe
