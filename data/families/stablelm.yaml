types: [stablelm]
like: decoder
rules:
  norms: 1 if use_parallel_residual else 2
  norm-bias: true
  qkv-bias: use_qkv_bias
  output-bias: false
  qk-norms: (heads + kv-heads) * head-size if qk_layernorm else 0
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/stablelm]
