types: [olmoe, flex_olmo]
like: [olmo2, with-experts]
sources:
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/olmoe
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/flex_olmo
