# For a model_type that no family has. It is counted from the keys that these rules read, and the headline says that
# this is an assumption. A key that they leave unread refuses the config if it holds a size, a list or an object, or
# has one of the shape-words in its name, unless it has one of the harmless-words.
like: [with-latent-attention, with-experts, with-mamba2]
rules:
  is-latent: kv_lora_rank
  full-mixer: ('sparse-latent' if index_topk else 'latent') if is-latent else 'attention'
  local-mixer: ('windowed-latent' if is-latent else 'windowed') if window > 0 else full-mixer
  is-delta: linear_num_value_heads
  linear-mixer: "'deltanet' if is-delta else 'mamba2' if mamba_n_heads ?? mamba_num_heads else unknown(layer-type)"
  slides: not full_attention_interval and (i + 1) % (sliding_window_pattern ?? layers + 1) != 0
  recurs: is-delta and (i + 1) % full_attention_interval > 0
  kv-heads: heads if is-latent else num_key_value_heads ?? heads
  head-size: qk_nope_head_dim if is-latent else head_dim ?? hidden-size // heads
  value-size: v_head_dim ?? head-size
  gated-attention: attn_output_gate ?? false
  top-k: index_topk
  index-heads: index_n_heads
  index-size: index_head_dim
  state-heads: linear_num_value_heads ?? mamba_n_heads ?? mamba_num_heads
  state-head-size: >-
    linear_value_head_dim ?? (inner-size // state-heads if stated-head-size == 'auto' else stated-head-size)
  state-groups: linear_num_key_heads ?? mamba_n_groups ?? n_groups
  state-size: linear_key_head_dim ?? mamba_d_state ?? ssm_state_size
  routes: >-
    (experts ?? 0) > 1 and not i in mlp_only_layers and (i + 1) % (decoder_sparse_step ?? 1) == 0 and
    (mlp_layer_types[i] != 'dense' if mlp_layer_types else usually-routes)
  gated-mlp: not (hidden_act ?? hidden_activation ?? activation_function) in ['gelu', 'gelu_new', 'relu', 'relu2']
  qkv-bias: attention_bias ?? qkv_bias ?? use_qkv_bias ?? use_bias
  qk-norms: 2 * head-size if use_qk_norm ?? qk_norm else 0
  windowed-latent-vectors: latent-vectors
  sparse-latent-vectors: latent-vectors + 2 * index-size
  deltanet-vectors: 2 * state-heads + state-head-size
  shape-words: >-
    'attn attention layer layers block expert experts moe share shared tie gate gated gating kv cla mamba ssm conv
    linear index sparse window loop loops recurrent parallel cross encoder embedding embeddings ngram lora mla glu mlp
    ffn'
  harmless-words: >-
    'architectures auto_map id2label label2id task_specific_params quantization_config quantization compression_config
    vision_config audio_config token_id token_ids token_index rope rotary mrope theta eps epsilon dropout pdrop
    initializer init scale scaling multiplier softcapping logit logits loss coef dtype cache implementation
    pretraining_tp ep_size max_length seq_length original_max_position_embeddings max_window_layers n_group topk_group
    topk_method norm_topk_prob router scoring nextn mtp chunk_size qk_head_dim dim_model_base norm bias flash fused
    version'
