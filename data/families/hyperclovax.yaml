types: [hyperclovax]
like: decoder
rules:
  norms: 4 if use_post_norm ?? true else 2
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/hyperclovax]
