name: Qwen3-VL-32B
maker: Qwen
repo: Qwen/Qwen3-VL-32B-Instruct
weights: bf16
layers: 64
hidden-size: 5120
heads: 64
kv-heads: 8
head-size: 128
ffn-size: 25600
vocab-size: 151936
gated-mlp: true
tied-embeddings: false
max-context: 262144
vector-parameters: 676864
vision-parameters: 595240304
sources:
  - https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/model_configs/Qwen--Qwen3-VL-32B-Instruct_config.json
