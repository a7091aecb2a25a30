types: [ministral3]
like: llama
defaults: { num_key_value_heads: 8, head_dim: 128 }
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/ministral3]
