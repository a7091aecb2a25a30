types: [hy_v4]
like: deepseek-v3.2
defaults: { first_k_dense_replace: 1, moe_intermediate_size: 768 }
rules:
  indexes: indexer_types[i] == 'full' if indexer_types else i == 0 or i % 4 == 1
  gate-inputs: hidden-size
  sparse-latent-vectors: latent-vectors + 2 * index-size + heads
  streams: hc_mult ?? 4
  more-vectors: 4 * (streams * (streams * hidden-size + 1) + 1)
  more-model-vectors: streams * (streams * hidden-size + 1) + 1
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/hy_v4]
