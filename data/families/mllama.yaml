types: [mllama]
like: wrapper
rules:
  text-type: "'mllama_text_model'"
  tower-depth: num_hidden_layers + num_global_layers
  patches: (image_size // patch) * (image_size // patch) + 1
  tower-positions: patches + (len(supported_aspect_ratios) + 1) * max_num_tiles * (patches + 2)
  projector: (vision_output_dim + 1) * text.hidden-size
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/mllama]
