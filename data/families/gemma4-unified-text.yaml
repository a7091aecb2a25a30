types: [gemma4_unified_text]
like: gemma4-text
defaults: { sliding_window: 1024, hidden_size_per_layer_input: 0 }
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/gemma4_unified]
