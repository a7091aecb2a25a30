types: [deepseek_v2]
like: [with-latent-attention, deepseek]
defaults: { q_lora_rank: 1536, n_routed_experts: 64, n_shared_experts: 2, moe_intermediate_size: 1407 }
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/deepseek_v2]
