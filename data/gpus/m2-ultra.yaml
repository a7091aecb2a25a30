name: Apple M2 Ultra (Mac Studio)
maker: Apple
form: integrated
memory: 192 GiB
marketed-memory: 192 GB
usable-share: 75%
memory-bandwidth: 800 GB/s
flops: { fp16: 27.2 TFLOPS }
software: metal
sources:
  - https://github.com/huggingface/huggingface.js/blob/033a6ee4ccf46001eb9dd5fbd56dfb8c51914dd0/packages/tasks/src/hardware.ts
  - https://github.com/raullenchai/Rapid-MLX/pull/183
unverified: [marketed-memory, memory-bandwidth, memory]
notes: >-
  The FP16 rate is Hugging Face's, for 76 GPU cores. Metal offers 144 GiB. This is the largest
  memory size; give another as gpu-memory.
