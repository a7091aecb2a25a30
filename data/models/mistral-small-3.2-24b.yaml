name: Mistral Small 3.2 24B
maker: Mistral AI
repo: mistralai/Mistral-Small-3.2-24B-Instruct-2506
weights: bf16
layers: 40
hidden-size: 5120
heads: 32
kv-heads: 8
head-size: 128
ffn-size: 32768
vocab-size: 131072
gated-mlp: true
tied-embeddings: false
max-context: 131072
vision-parameters: 439230464
sources:
  - https://github.com/hlky/dinoml_v2/blob/2b9830f3d697b50f3757f5ffae63bcbd98aa1f10/agents/plans/transformers/mistral3/mistral-small-3.2-24b-instruct-config.json
