types: [gpt_neox]
like: classic
rules:
  qkv-bias: attention_bias ?? true
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/gpt_neox]
