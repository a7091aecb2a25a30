types: [glm4_moe_lite]
like: [with-latent-attention, with-experts]
defaults: { q_lora_rank: 768, n_shared_experts: 1, first_k_dense_replace: 1, moe_intermediate_size: 1536 }
rules:
  router-bias: true
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/glm4_moe_lite]
