name: Llama 2 13B
maker: Meta
repo: meta-llama/Llama-2-13b-hf
weights: fp16
layers: 40
hidden-size: 5120
heads: 40
kv-heads: 40
head-size: 128
ffn-size: 13824
vocab-size: 32000
gated-mlp: true
tied-embeddings: false
max-context: 4096
sources: [https://huggingface.co/meta-llama/Llama-2-13b-hf]
