types: [deepseek]
like: with-experts
rules:
  routes: n_routed_experts and usually-routes
notes: DeepSeekMoE, and GigaChat 20B.
sources: [https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/models/deepseek.py]
