types: [longcat_flash]
like: [with-latent-attention, with-experts]
defaults: { q_lora_rank: 1536 }
rules:
  # A published layer has two attention and two dense blocks, and one of experts beside them.
  layers: 2 * num_layers
  feed-forward: "'dense + experts' if i % 2 == 0 else 'dense'"
  ffn-size: ffn_hidden_size
  expert-size: expert_ffn_hidden_size
  # Some of a token's choices fall on experts that compute nothing. This is the mean, if choices are even.
  idle-experts: zero_expert_num ?? 0
  active-experts: ceil(moe_topk * experts / (experts + idle-experts))
  experts-vectors: experts + idle-experts * (1 + hidden-size)
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/longcat_flash]
