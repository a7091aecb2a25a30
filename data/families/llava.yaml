types: [llava, llava_next, llava_next_video]
like: wrapper
defaults: { hidden_size: 768, intermediate_size: 3072, num_hidden_layers: 12, image_size: 224 }
rules:
  text-type: "'llama'"
  tower-type: model_type ?? usual-tower
  usual-tower: "'clip_vision_model'"
  is-siglip: tower-type in ['siglip_vision_model', 'siglip2_vision_model']
  is-pixtral: tower-type == 'pixtral'
  assumed-shape: not (is-siglip or is-pixtral or tower-type == usual-tower)
  tower-width: hidden_size if not is-pixtral else file.vision_config.hidden_size ?? 1024
  tower-depth: num_hidden_layers if not is-pixtral else file.vision_config.num_hidden_layers ?? 24
  tower-ffn: intermediate_size if not is-pixtral else file.vision_config.intermediate_size ?? 4096
  tower-gated: is-pixtral
  patch: patch_size[0] ?? (16 if is-siglip or is-pixtral else 32)
  tower-positions: 0 if is-pixtral else num_patches ?? (image_size[0] // patch) * (image_size[0] // patch)
  # SigLIP ends in a layer that pools its patches.
  tower-head: tower-layer if is-siglip and (vision_use_head ?? true) else 0
sources:
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/llava
  - https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/llava_next
