types: [mixtral]
like: [llama, with-experts]
defaults: { num_key_value_heads: 8 }
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/mixtral]
