name: Llama 2 7B
maker: Meta
repo: meta-llama/Llama-2-7b-hf
weights: fp16
layers: 32
hidden-size: 4096
heads: 32
kv-heads: 32
head-size: 128
ffn-size: 11008
vocab-size: 32000
gated-mlp: true
tied-embeddings: false
max-context: 4096
sources: [https://huggingface.co/meta-llama/Llama-2-7b-hf]
