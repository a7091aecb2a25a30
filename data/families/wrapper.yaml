# What every vision-language family starts from. Here a key is one of vision_config; file is the whole config.json, and
# text the text model. A tower's count is for its memory, and leaves out a few of its vectors.
rules:
  text-type: file.model_type
  vision-parameters: tower + projector if file.vision_config else 0
  tower: tower-depth * tower-layer + tower-width * (3 * patch * patch * frames + tower-positions + 4) + tower-head
  tower-depth: num_hidden_layers ?? depth
  tower-width: hidden_size
  tower-ffn: intermediate_size
  tower-gated: false
  tower-layer: tower-width * (4 * tower-width + (3 if tower-gated else 2) * tower-ffn + 9) + tower-ffn
  patch: patch_size[0]
  frames: 1
  tower-positions: (image_size[0] // patch) * (image_size[0] // patch)
  tower-head: 0
  # Most projectors are two matrices, after neighbouring patches have been merged.
  merge: 1
  merged: tower-width * merge * merge
  projector: text.hidden-size * (merged + text.hidden-size + 2)
