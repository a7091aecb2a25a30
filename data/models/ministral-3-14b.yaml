name: Ministral 3 14B
maker: Mistral AI
repo: mistralai/Ministral-3-14B-Instruct-2512
weights: fp8
layers: 40
hidden-size: 5120
heads: 32
kv-heads: 8
head-size: 128
ffn-size: 16384
vocab-size: 131072
gated-mlp: true
tied-embeddings: false
max-context: 262144
vision-parameters: 439230464
sources:
  - https://github.com/hlky/dinoml_v2/blob/2b9830f3d697b50f3757f5ffae63bcbd98aa1f10/agents/plans/transformers/ministral3/mistralai__Ministral-3-14B-Instruct-2512__config.json
