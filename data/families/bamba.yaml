types: [bamba]
like: with-mamba2
defaults: { num_key_value_heads: 8 }
rules:
  recurs: not i in attn_layer_indices
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/bamba]
