name: Llama 3.2 1B
maker: Meta
repo: meta-llama/Llama-3.2-1B-Instruct
aliases: [meta-llama/Llama-3.2-1B]
weights: bf16
layers: 16
hidden-size: 2048
heads: 32
kv-heads: 8
head-size: 64
ffn-size: 8192
vocab-size: 128256
gated-mlp: true
tied-embeddings: true
max-context: 131072
sources: [https://huggingface.co/meta-llama/Llama-3.2-1B-Instruct]
