types: [gemma2]
like: [gemma, with-windows]
defaults: { num_key_value_heads: 4, sliding_window: 4096 }
nested-defaults: { hidden_size: 2304, num_hidden_layers: 26, num_attention_heads: 8, intermediate_size: 9216 }
rules:
  window-period: 2
  norms: 4
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/gemma2]
