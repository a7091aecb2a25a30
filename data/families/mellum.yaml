types: [mellum]
like: [with-head-norms, with-experts]
defaults: { num_key_value_heads: 4, head_dim: 128, sliding_window: 1024, moe_intermediate_size: 896 }
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/mellum]
