types: [axk1]
like: deepseek-v3
defaults: { n_routed_experts: 192, first_k_dense_replace: 1 }
rules:
  more-expert-vectors: hidden-size
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/axk1]
