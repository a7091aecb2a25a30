types: [nanochat]
like: [olmo, arcee]
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/nanochat]
