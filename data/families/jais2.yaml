types: [jais2]
like: classic
rules:
  ffn-size: intermediate_size
  qkv-bias: attention_bias ?? true
  ffn-bias: mlp_bias ?? true
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/jais2]
