types: [glm]
like: decoder
defaults: { num_key_value_heads: 2, head_dim: 128, attention_bias: true }
rules:
  output-bias: false
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/glm]
