types: [persimmon]
like: classic
rules:
  qk-norms: 4 * head-size if qk_layernorm ?? true else 0
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/persimmon]
