types: [muse_glimmer]
like: wrapper
rules:
  text-type: "'muse_glimmer_text'"
  frames: patch_temporal ?? 2
  tower-positions: pos_emb_height * pos_emb_width
  merge: merge_size ?? 2
  projector: file.projector_hidden_size * (merged + file.projector_hidden_size + text.hidden-size)
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/muse_glimmer]
