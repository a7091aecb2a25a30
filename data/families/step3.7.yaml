types: [step3p7]
like: wrapper
rules:
  text-type: "'step3p5'"
  tower-depth: layers ?? num_hidden_layers
  tower-width: width ?? hidden_size
  tower-ffn: floor(tower-width * (mlp_ratio ?? 8960 / 1536) + 0.001)
  # Two convolutions of 3 by 3, each of which doubles the width.
  projector: tower-width * (90 * tower-width + 4 * text.hidden-size)
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/step3p7]
