types: [internvl, internvl_chat]
like: wrapper
rules:
  text-type: "'qwen2'"
  merge: floor(1 / (file.downsample_ratio ?? 0.5))
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/internvl]
