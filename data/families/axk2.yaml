types: [axk2]
like: deepseek-v3.2
defaults: { q_lora_rank: 384, n_routed_experts: 128, first_k_dense_replace: 1, moe_intermediate_size: 512 }
rules:
  # Queries and their gates are projected from two latent vectors. The second's part in the queries is counted here.
  gate-inputs: 2 * query-rank
  sparse-latent-vectors: latent-vectors + 2 * index-size + heads * (head-size + rope-size) * query-rank
  # Norms have a narrow gate, but for the one before a dense block.
  more-vectors: 2 * (gated_norm_rank ?? 16) * hidden-size * (2 if routes else 1)
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/axk2]
