types: [glm4_moe, glm4v_moe_text]
like: with-experts
defaults: { num_key_value_heads: 8, n_shared_experts: 1, first_k_dense_replace: 1, moe_intermediate_size: 1408 }
rules:
  output-bias: false
  qk-norms: 2 * head-size if use_qk_norm else 0
  router-bias: true
sources:
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/glm4_moe
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/glm4v_moe
