types: [lfm2]
like: [with-head-norms, with-state]
defaults: { num_key_value_heads: 8, block_ffn_dim_multiplier: 1 }
rules:
  tied-embeddings: tie_embedding ?? tie_word_embeddings ?? true
  recurs: full_attn_idxs and not i in full_attn_idxs
  linear-mixer: "'convolution'"
  conv-kernel: conv_L_cache ?? 3
  convolution-vectors: 5 * hidden-size if conv_bias else 0
  stated-ffn: block_ff_dim ?? intermediate_size
  multiple: block_multiple_of ?? 256
  ffn-size: >-
    (multiple * ceil(floor(block_ffn_dim_multiplier * (2 * stated-ffn // 3)) / multiple) ?? 2 * stated-ffn // 3) if
    block_auto_adjust_ff_dim ?? true else stated-ffn
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/lfm2]
