types: [gpt_neo]
like: gpt2
rules:
  heads: num_heads
  slides: attention_layers[i] == 'local' if attention_layers else i % 2 == 1
  window: window_size ?? 256
  positions: max_position_embeddings ?? 2048
  qkv-bias: false
  output-bias: true
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/gpt_neo]
