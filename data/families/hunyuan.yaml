types: [hunyuan_v1_dense]
like: with-head-norms
rules:
  head-size: head_dim ?? attention_head_dim ?? hidden-size // heads
  mixer: unknown('use_cla') if use_cla else 'attention'
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/hunyuan_v1_dense]
