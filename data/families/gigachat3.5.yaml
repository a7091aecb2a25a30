types: [gigachat3_5]
like: [deepseek-v3, with-deltanet]
rules:
  layer-type: >-
    'linear_attention' if linear_attention_type != none and not i in full_attention_layers else 'full_attention'
  gate-inputs: hidden-size if gated_attention else 0
  # A gated norm has two matrices of rank 16 beside its weights.
  norm-weights: 33 if norm_type in ['ZeroCenteredGatedNorm', 'GatedNorm'] else 1
  norm-size: norm-weights * hidden-size
  norms: 4 if layernorm_type == 'pre_post' else 2
  latent-vectors: norm-weights * (query-rank + kv-rank)
  more-expert-vectors: hidden-size if use_shared_expert_sigmoid else 0
sources: [second-hand]
notes: Read from a third party's port of the maker's modelling code.
