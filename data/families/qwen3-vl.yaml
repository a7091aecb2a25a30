types: [qwen3_vl]
like: qwen2-vl
defaults: { depth: 27, hidden_size: 1152, intermediate_size: 4304, patch_size: 16 }
rules:
  text-type: "'qwen3_vl_text'"
  tower-width: hidden_size
  tower-ffn: intermediate_size
  tower-positions: num_position_embeddings ?? 2304
  # Some of the tower's layers feed the text model too, each through a merger of its own.
  projector: merger * (1 + (len(deepstack_visual_indexes) ?? 3))
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/qwen3_vl]
