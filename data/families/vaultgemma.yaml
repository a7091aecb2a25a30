types: [vaultgemma]
like: gemma2
rules:
  norms: 2
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/vaultgemma]
