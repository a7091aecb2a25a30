name: Qwen2.5-72B-Instruct-ko-AWQ (LDCC)
maker: LDCC
repo: LDCC/Qwen2.5-72B-Instruct-ko-AWQ
weights: int4
layers: 80
hidden-size: 8192
heads: 64
kv-heads: 8
head-size: 128
ffn-size: 29568
vocab-size: 152064
gated-mlp: true
tied-embeddings: false
max-context: 32768
vector-parameters: 2138112
sources: [https://huggingface.co/LDCC/Qwen2.5-72B-Instruct-ko-AWQ]
notes: A third party's fine-tune of Qwen2.5-72B, not Qwen's own upload.
