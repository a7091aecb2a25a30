types: [granitemoehybrid]
like: [with-mamba2, with-experts]
defaults: { shared_intermediate_size: 1024 }
rules:
  layer-type: layer_types[i] ?? layers_block_type[i] ?? 'mamba'
  routes: experts > 0
  ffn-size: shared_intermediate_size
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/granitemoehybrid]
