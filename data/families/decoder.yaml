# What every text family starts from: Llama's layers, under the usual spellings of the keys.
rules:
  layers: num_hidden_layers ?? n_layer ?? n_layers ?? num_layers
  hidden-size: hidden_size ?? n_embd ?? n_embed ?? d_model
  vocab-size: vocab_size
  max-context: max_position_embeddings ?? n_positions ?? max_seq_len ?? model_max_length ?? 0
  # Since Transformers 5, a wrapper's own key decides.
  tied-embeddings: >-
    (file.tie_word_embeddings if file.transformers_version[0] == '5' else none) ?? tie_word_embeddings ??
    file.tie_word_embeddings ?? usually-tied
  usually-tied: false

  # The blocks of layer i. Where a config has no layer_types, slides and recurs say which layers are which.
  layer-type: >-
    layer_types[i] ?? ('sliding_attention' if slides else 'linear_attention' if recurs else 'full_attention')
  slides: false
  recurs: false
  mixer: >-
    full-mixer if layer-type in ['full_attention', 'attention'] else local-mixer if layer-type in
    ['sliding_attention', 'chunked_attention'] else linear-mixer if layer-type in ['linear_attention', 'mamba',
    'conv'] else other-mixer
  full-mixer: "'attention'"
  local-mixer: "'windowed' if window > 0 else full-mixer"
  linear-mixer: unknown(layer-type)
  other-mixer: unknown(layer-type)
  feed-forward: "'experts' if routes else 'dense'"
  routes: false

  # The sizes of those blocks.
  heads: num_attention_heads ?? n_head ?? n_heads
  kv-heads: num_key_value_heads ?? heads
  head-size: head_dim ?? hidden-size // heads
  value-size: head-size
  window: (sliding_window ?? 0) if use_sliding_window ?? true else 0
  ffn-size: intermediate_size
  gated-mlp: true

  # Norms and biases, which a config leaves to its model's code.
  norms: 2
  norm-bias: false
  norm-size: 2 * hidden-size if norm-bias else hidden-size
  more-vectors: 0
  layer-vectors: norms * norm-size + more-vectors
  table-bias: false
  more-model-vectors: 0
  model-vectors: norm-size + (vocab-size if table-bias else 0) + more-model-vectors
  qk-norms: 0
  qkv-bias: attention_bias
  output-bias: qkv-bias
  sinks: false
  attention-vectors: >-
    qk-norms + (heads * head-size + kv-heads * (head-size + value-size) if qkv-bias else 0) + (hidden-size if
    output-bias else 0) + (heads if sinks else 0)
  windowed-vectors: attention-vectors
  ffn-bias: mlp_bias
  dense-vectors: ffn-size * (2 if gated-mlp else 1) + hidden-size if ffn-bias else 0
