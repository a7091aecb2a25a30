name: Mixtral 8x7B
maker: Mistral AI
repo: mistralai/Mixtral-8x7B-v0.1
aliases: [mistralai/Mixtral-8x7B-Instruct-v0.1]
weights: bf16
layers: 32
hidden-size: 4096
heads: 32
kv-heads: 8
head-size: 128
ffn-size: 14336
vocab-size: 32000
gated-mlp: true
tied-embeddings: false
max-context: 32768
experts: 8
sources: [https://huggingface.co/mistralai/Mixtral-8x7B-v0.1]
