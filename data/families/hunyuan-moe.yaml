types: [hunyuan_v1_moe]
like: [hunyuan, with-experts]
rules:
  experts: num_experts[i] ?? num_local_experts
  shared-expert-size: intermediate_size
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/hunyuan_v1_moe]
