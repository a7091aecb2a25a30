types: [deepseek_v32]
like: deepseek-v3
rules:
  routes: mlp_layer_types[i] != 'dense' if mlp_layer_types else usually-routes
  full-mixer: "'sparse-latent'"
  other-mixer: full-mixer if layer-type == 'deepseek_sparse_attention' else unknown(layer-type)
  indexes: true
  top-k: index_topk
  index-heads: index_n_heads if indexes else 0
  index-size: index_head_dim if indexes else 0
  sparse-latent-vectors: latent-vectors + 2 * index-size
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/deepseek_v32]
