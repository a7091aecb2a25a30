types: [olmo2]
like: with-full-norms
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/olmo2]
