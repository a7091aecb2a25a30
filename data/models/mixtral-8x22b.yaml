name: Mixtral 8x22B
maker: Mistral AI
repo: mistralai/Mixtral-8x22B-v0.1
weights: bf16
layers: 56
hidden-size: 6144
heads: 48
kv-heads: 8
head-size: 128
ffn-size: 16384
vocab-size: 32000
gated-mlp: true
tied-embeddings: false
max-context: 65536
experts: 8
sources: [https://huggingface.co/mistralai/Mixtral-8x22B-v0.1]
