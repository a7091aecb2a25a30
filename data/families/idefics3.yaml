types: [idefics3, smolvlm]
like: wrapper
defaults: { hidden_size: 1152, intermediate_size: 3072, num_hidden_layers: 12, image_size: 224, patch_size: 32 }
rules:
  text-type: "'llama'"
  merge: file.scale_factor ?? 2
  projector: merged * text.hidden-size
sources:
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/idefics3
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/smolvlm
