types: [qwen2_5_vl]
like: qwen2-vl
defaults: { intermediate_size: 3420 }
rules:
  text-type: "'qwen2_5_vl_text'"
  tower-width: hidden_size
  tower-ffn: intermediate_size
  tower-gated: true
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/qwen2_5_vl]
