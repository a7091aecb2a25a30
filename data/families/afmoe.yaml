types: [afmoe]
like: [with-head-norms, with-windows, with-experts]
defaults:
  head_dim: 128
  sliding_window: 1024
  num_dense_layers: 1
  num_shared_experts: 2
  moe_intermediate_size: 1408
rules:
  window-period: global_attn_every_n_layers ?? 4
  gated-attention: true
  norms: 4
  router-bias: true
notes: Arcee's Trinity.
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/afmoe]
