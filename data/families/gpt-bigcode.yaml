types: [gpt_bigcode]
like: gpt2
rules:
  kv-heads: 1 if multi_query ?? true else heads
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/gpt_bigcode]
