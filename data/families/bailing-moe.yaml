types: [bailing_moe]
like: with-experts
rules:
  qkv-bias: use_qkv_bias
  output-bias: use_bias
  qk-norms: 2 * head-size if use_qk_norm else 0
  router-bias: moe_router_enable_expert_bias
  shared-expert-size: shared-experts * (moe_shared_expert_intermediate_size ?? expert-size)
notes: Ling and Ring.
sources: [https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/models/bailing_moe.py]
