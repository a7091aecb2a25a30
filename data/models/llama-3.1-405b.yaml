name: Llama 3.1 405B
maker: Meta
repo: meta-llama/Llama-3.1-405B
aliases: [meta-llama/Llama-3.1-405B-Instruct]
weights: bf16
layers: 126
hidden-size: 16384
heads: 128
kv-heads: 8
head-size: 128
ffn-size: 53248
vocab-size: 128256
gated-mlp: true
tied-embeddings: false
max-context: 131072
sources: [https://huggingface.co/meta-llama/Llama-3.1-405B]
