name: Llama 3.2 3B
maker: Meta
repo: meta-llama/Llama-3.2-3B-Instruct
aliases: [meta-llama/Llama-3.2-3B]
weights: bf16
layers: 28
hidden-size: 3072
heads: 24
kv-heads: 8
head-size: 128
ffn-size: 8192
vocab-size: 128256
gated-mlp: true
tied-embeddings: true
max-context: 131072
sources: [https://huggingface.co/meta-llama/Llama-3.2-3B-Instruct]
