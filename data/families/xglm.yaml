types: [xglm]
like: classic
rules:
  usually-tied: true
  heads: attention_heads
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/xglm]
