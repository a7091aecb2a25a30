types: [exaone4_5]
like: qwen2.5-vl
rules:
  text-type: "'exaone4'"
  kv-width: tower-width // num_heads * (num_key_value_heads ?? 8)
  tower-layer: tower-width * (2 * tower-width + 2 * kv-width + 3 * tower-ffn + 6) + 2 * tower-ffn
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/exaone4_5]
