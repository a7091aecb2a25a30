types: [llava_onevision]
like: llava
rules:
  text-type: "'qwen2'"
  usual-tower: "'siglip_vision_model'"
sources: [https://github.com/huggingface/transformers/tree/v5.17.0/src/transformers/models/llava_onevision]
