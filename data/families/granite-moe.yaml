types: [granitemoe, granitemoeshared]
like: with-experts
sources:
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/granitemoe
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/granitemoeshared
