types: [llama4]
like: wrapper
rules:
  text-type: "'llama4_text'"
  projector: (projector_input_dim * (tower-ffn + projector_output_dim) + vision_output_dim * text.hidden-size) ?? 0
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/llama4]
