name: Llama 3.3 70B
maker: Meta
repo: meta-llama/Llama-3.3-70B-Instruct
weights: bf16
layers: 80
hidden-size: 8192
heads: 64
kv-heads: 8
head-size: 128
ffn-size: 28672
vocab-size: 128256
gated-mlp: true
tied-embeddings: false
max-context: 131072
sources: [https://huggingface.co/meta-llama/Llama-3.3-70B-Instruct]
