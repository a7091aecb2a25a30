# A mixture of experts in place of the dense block, after any leading dense layers.
like: decoder
rules:
  routes: mlp_layer_types[i] != 'dense' if mlp_layer_types else usually-routes
  usually-routes: >-
    i >= (first_k_dense_replace ?? num_dense_layers ?? 0) and expert-period > 0 and i % expert-period == 0
  # Either a period, or a list with 1 for each layer of experts.
  expert-period: moe_layer_freq[i] ?? 1
  experts: num_experts ?? n_routed_experts ?? num_local_experts ?? moe_num_experts
  active-experts: >-
    num_experts_per_tok ?? experts_per_token ?? num_experts_per_token ?? moe_k ?? moe_topk[i] ?? moe_top_k
  expert-size: moe_intermediate_size[i] ?? intermediate_size
  shared-experts: n_shared_experts ?? num_shared_experts ?? moe_num_shared_experts ?? 0
  shared-expert-size: >-
    shared_expert_intermediate_size ?? moe_shared_expert_intermediate_size ?? shared_intermediate_size ??
    shared-experts * expert-size
  router-bias: false
  more-expert-vectors: 0
  experts-vectors: (experts if router-bias else 0) + more-expert-vectors
