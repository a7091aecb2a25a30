types: [paligemma]
like: gemma3
rules:
  text-type: "'gemma'"
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/paligemma]
