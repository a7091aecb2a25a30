types: [llama, phi3, granite]
like: decoder
nested-defaults:
  hidden_size: 4096
  num_hidden_layers: 32
  num_attention_heads: 32
  intermediate_size: 11008
  vocab_size: 32000
rules:
  slides: true
notes: YandexGPT 5, Sarashina2, Swallow, LLM-jp, Kanana, HyperCLOVA X SEED Text and SOLAR 10.7B are published with this type.
sources:
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/llama
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/phi3
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/granite
