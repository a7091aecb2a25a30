types: [youtu]
like: with-latent-attention
defaults: { q_lora_rank: 1536 }
rules:
  usually-tied: true
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/youtu]
