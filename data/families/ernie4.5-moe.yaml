types: [ernie4_5_moe]
like: [ernie4.5, with-experts]
defaults: { num_key_value_heads: 4, head_dim: none, moe_num_shared_experts: 2, moe_intermediate_size: 1536 }
rules:
  last-routed: layers if (moe_layer_end_index ?? layers) < 0 else moe_layer_end_index ?? layers
  routes: i >= (moe_layer_start_index ?? 1) and i <= last-routed and (i + 1) % (moe_layer_interval ?? 1) == 0
  router-bias: true
  table-bias: use_bias
  more-expert-vectors: 2 * shared-expert-size + hidden-size if use_bias and shared-expert-size else 0
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/ernie4_5_moe]
