types: [gemma3n]
like: wrapper
rules:
  text-type: "'gemma3n_text'"
  # The config names its MobileNet tower, but does not give its sizes.
  vision-parameters: 0
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/gemma3n]
