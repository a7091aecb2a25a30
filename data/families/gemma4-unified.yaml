types: [gemma4_unified]
like: wrapper
rules:
  text-type: "'gemma4_unified_text'"
  # There is no tower: patches are projected straight into the text model.
  patch: (patch_size ?? 16) * (pooling_kernel_size ?? 3)
  tower: mm_embed_dim * (3 * patch * patch + 2 * mm_posemb_size + 5)
  projector: output_proj_dims * text.hidden-size
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/gemma4_unified]
