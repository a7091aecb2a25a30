types: [kimi_k25]
like: wrapper
rules:
  text-type: "'deepseek_v3'"
  tower-depth: vt_num_hidden_layers ?? num_hidden_layers
  tower-width: vt_hidden_size ?? hidden_size
  tower-ffn: vt_intermediate_size ?? intermediate_size
  tower-positions: (init_pos_emb_height ?? pos_emb_height) * (init_pos_emb_width ?? pos_emb_width)
  merge: merge_kernel_size[0] ?? 2
  projector: (merged + 1) * (merged + text.hidden-size)
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/kimi_k25]
