name: GeForce RTX 4060 Ti 16GB
maker: NVIDIA
form: desktop
memory: 16380 MiB
marketed-memory: 16 GB
memory-bandwidth: 288 GB/s
flops: { bf16: 44.1 TFLOPS, fp8: 88.3 TFLOPS, int8: 176.5 TOPS }
link: pcie-4-x8
host-link: pcie-4-x8
p2p: false
power: 165 W
sources:
  - https://github.com/karpathy/llm.c/blob/f1e2ace651495b74ae22d45d1723443fd00ecd3a/llmc/mfu.h
  - https://github.com/CYBIRD-D/How-to-Choose-your-LLM-Model-for-translation/blob/52379077acab0e1d450adb86345f9e705bb6cade/Nvidia_GPU_Specification.md
  - https://github.com/huggingface/huggingface.js/blob/fe42e68017ffc76d09922ea8f9b38a6964345710/packages/tasks/src/hardware-nvidia.ts
  - https://github.com/zzc0721/torch-performance-test-data
unverified: [flops.int8, host-link, link, p2p]
notes: >-
  The rates accumulate in FP32, and are the RTX 4090's scaled by tensor cores and boost clock. A
  BF16 matrix product was measured at 42.7 TFLOPS. There is an 8 GB version too. Memory is the
  driver's reading in users' published logs.
