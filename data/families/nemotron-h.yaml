types: [nemotron_h]
like: [with-mamba2, with-experts]
defaults: { num_key_value_heads: 8, moe_intermediate_size: 7688, moe_shared_expert_intermediate_size: 7688 }
rules:
  # A layer is one block, which a word of a list or a letter of a pattern names.
  block-types: layers_block_type ?? layer_types ?? hybrid_override_pattern
  layers: (len(block-types) if layers_block_type else num_hidden_layers) ?? len(block-types)
  layer-type: block-types[i]
  mixer: >-
    'mamba2' if layer-type in ['M', 'mamba', 'linear_attention'] else 'attention' if layer-type in ['*', 'attention',
    'full_attention'] else ''
  feed-forward: >-
    '' if mixer != '' else 'experts' if layer-type in ['E', 'moe'] else 'dense' if layer-type in ['-', 'mlp'] else
    unknown(layer-type)
  head-size: head_dim ?? attention_head_dim ?? 128
  gated-mlp: false
  latent-size: moe_latent_size ?? 0
  router-bias: true
  norms: 1
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/nemotron_h]
