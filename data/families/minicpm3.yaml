types: [minicpm3]
like: youtu
defaults: { q_lora_rank: 768 }
rules:
  value-size: v_head_dim ?? hidden-size // heads
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/minicpm3]
