types: [olmo_hybrid]
like: [olmo2, with-deltanet]
rules:
  recurs: i % 4 != 3
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/olmo_hybrid]
