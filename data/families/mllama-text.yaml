types: [mllama_text_model]
like: llama
defaults: { num_key_value_heads: 8 }
rules:
  cross: i in (cross_attention_layers ?? [3, 8, 13, 18, 23, 28, 33, 38])
  qk-norms: 2 * head-size + 2 if cross else 0
  # The input table has eight rows more than the output table.
  more-model-vectors: 8 * hidden-size
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/mllama]
