name: GeForce RTX 3060 12GB
maker: NVIDIA
form: desktop
memory: 12288 MiB
marketed-memory: 12 GB
memory-bandwidth: 360 GB/s
flops: { bf16: 25.5 TFLOPS, int8: 102 TOPS }
link: pcie-4-x16
host-link: pcie-4-x16
p2p: false
power: 170 W
sources:
  - https://github.com/karpathy/llm.c/blob/f1e2ace651495b74ae22d45d1723443fd00ecd3a/llmc/mfu.h
  - https://github.com/CYBIRD-D/How-to-Choose-your-LLM-Model-for-translation/blob/52379077acab0e1d450adb86345f9e705bb6cade/Nvidia_GPU_Specification.md
  - https://github.com/huggingface/huggingface.js/blob/fe42e68017ffc76d09922ea8f9b38a6964345710/packages/tasks/src/hardware-nvidia.ts
  - second-hand
unverified: [host-link, link, p2p]
notes: >-
  The rates accumulate in FP32, and are the RTX 3090 Ti's scaled by tensor cores and boost clock.
  The 8 GB version has 240 GB/s. Memory is the driver's reading in users' published logs.
