name: Falcon 7B
maker: TII
repo: tiiuae/falcon-7b-instruct
weights: bf16
layers: 32
hidden-size: 4544
heads: 71
kv-heads: 1
head-size: 64
ffn-size: 18176
vocab-size: 65024
gated-mlp: false
tied-embeddings: true
vector-parameters: 299904
sources: [https://huggingface.co/tiiuae/falcon-7b-instruct]
