types: [minimax_m3_vl_text]
like: [with-experts, with-head-norms]
defaults: { num_key_value_heads: 4, head_dim: 128, shared_intermediate_size: 3072 }
rules:
  sparsity: sparse_attention_config
  layer-type: layer_types[i] ?? ('minimax_m3_sparse' if sparsity.sparse_attention_freq[i] else 'full_attention')
  other-mixer: "'sparse' if layer-type == 'minimax_m3_sparse' else unknown(layer-type)"
  index-heads: sparsity.sparse_num_index_heads ?? index_n_heads
  index-size: sparsity.sparse_index_dim ?? index_head_dim
  top-k: (sparsity.sparse_topk_blocks ?? index_topk_blocks) * (sparsity.sparse_block_size ?? index_block_size)
  sparse-vectors: attention-vectors + 2 * index-size
  ffn-size: dense_intermediate_size
  router-bias: true
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/minimax_m3_vl]
