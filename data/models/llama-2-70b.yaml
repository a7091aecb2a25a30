name: Llama 2 70B
maker: Meta
repo: meta-llama/Llama-2-70b-hf
weights: fp16
layers: 80
hidden-size: 8192
heads: 64
kv-heads: 8
head-size: 128
ffn-size: 28672
vocab-size: 32000
gated-mlp: true
tied-embeddings: false
max-context: 4096
sources: [https://huggingface.co/meta-llama/Llama-2-70b-hf]
