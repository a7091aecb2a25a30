types: [mistral4]
like: [with-latent-attention, with-experts]
defaults: { q_lora_rank: 1024, n_shared_experts: 1, moe_intermediate_size: 2048 }
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/mistral4]
