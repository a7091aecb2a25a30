types: [gemma3]
like: llava-onevision
rules:
  text-type: "'gemma3_text'"
  projector: tower-width * (text.hidden-size + 1)
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/gemma3]
