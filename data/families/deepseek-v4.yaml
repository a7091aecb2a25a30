types: [deepseek_v4]
like: with-experts
defaults: { head_dim: 512, n_shared_experts: 1, sliding_window: 128 }
rules:
  mixer: "'compressed'"
  ratio: compress_ratios[i] ?? 0 if compress_ratios and not layer_types else typed-ratio
  typed-ratio: >-
    (compress_rates.compressed_sparse_attention ?? 4) if layer-type == 'compressed_sparse_attention' else
    (compress_rates.heavily_compressed_attention ?? 128) if layer-type == 'heavily_compressed_attention' else 0 if
    layer-type == 'sliding_attention' else unknown(layer-type)
  layer-type: >-
    layer_types[i] ?? ('compressed_sparse_attention' if i > 2 and i % 2 == 1 else 'heavily_compressed_attention')
  indexes: layer-type == 'compressed_sparse_attention' if layer_types else ratio == 4
  query-rank: q_lora_rank
  output-groups: o_groups
  output-rank: o_lora_rank
  top-k: index_topk if indexes else 0
  index-heads: index_n_heads if indexes else 0
  index-size: index_head_dim if indexes else 0
  # Each compressor has a norm, and a bias for each position within an entry.
  compressed-vectors: >-
    heads + query-rank + head-size + ((head-size + index-size) * (1 + ratio * (2 if indexes else 1)) if ratio else 0)
  # The first layers route by a hash of the token.
  router-bias: mlp_layer_types[i] != 'hash_moe' if mlp_layer_types else i >= (num_hash_layers ?? 3)
  # Hyper-connections mix several residual streams around each block, and once more at the end.
  streams: hc_mult ?? 4
  more-vectors: 2 * ((2 + streams) * streams * (streams * hidden-size + 1) + 3)
  more-model-vectors: streams * (streams * hidden-size + 1) + 1
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/deepseek_v4]
