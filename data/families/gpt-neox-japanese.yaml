types: [gpt_neox_japanese]
like: classic
rules:
  usually-tied: true
  ffn-size: (intermediate_multiple_size ?? 4) * hidden-size
  qkv-bias: false
  output-bias: i == layers - 1
  ffn-bias: false
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/gpt_neox_japanese]
