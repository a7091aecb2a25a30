name: Llama 3 8B
maker: Meta
repo: meta-llama/Meta-Llama-3-8B
aliases: [meta-llama/Meta-Llama-3-8B-Instruct]
weights: bf16
layers: 32
hidden-size: 4096
heads: 32
kv-heads: 8
head-size: 128
ffn-size: 14336
vocab-size: 128256
gated-mlp: true
tied-embeddings: false
max-context: 8192
sources: [https://huggingface.co/meta-llama/Meta-Llama-3-8B]
