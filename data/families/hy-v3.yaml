types: [hy_v3]
like: [with-head-norms, with-experts]
defaults:
  num_key_value_heads: 8
  head_dim: 128
  num_shared_experts: 1
  first_k_dense_replace: 1
  moe_intermediate_size: 1536
rules:
  router-bias: true
  more-expert-vectors: 2 * shared-expert-size + hidden-size if mlp_bias else 0
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/hy_v3]
