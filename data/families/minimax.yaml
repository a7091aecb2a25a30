types: [minimax, minimax_text_01, minimax_m1]
like: [with-experts, with-state]
defaults: { num_key_value_heads: 8 }
rules:
  recurs: attn_type_list[i] == 0 if attn_type_list else i % 2 == 1
  linear-mixer: "'linear'"
  state-heads: heads
  state-head-size: head-size
  linear-vectors: state-width
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/minimax]
