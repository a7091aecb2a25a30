types: [glm_moe_dsa]
like: deepseek-v3.2
defaults: { q_lora_rank: 2048 }
rules:
  # A layer without an indexer takes over the choice of the one before it.
  indexes: >-
    index-type in ['full', 'F'] if index-type != none else max(i - (index_skip_topk_offset ?? 2) + 1, 0) %
    (index_topk_freq ?? 1) == 0
  index-type: indexer_types[i] ?? index_topk_pattern[i]
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/glm_moe_dsa]
