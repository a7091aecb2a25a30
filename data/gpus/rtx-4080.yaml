name: GeForce RTX 4080
maker: NVIDIA
form: desktop
memory: 16376 MiB
marketed-memory: 16 GB
memory-bandwidth: 716.8 GB/s
flops: { bf16: 97.5 TFLOPS, fp8: 194.9 TFLOPS, int8: 389.9 TOPS }
link: pcie-4-x16
host-link: pcie-4-x16
p2p: false
power: 320 W
sources:
  - https://github.com/karpathy/llm.c/blob/f1e2ace651495b74ae22d45d1723443fd00ecd3a/llmc/mfu.h
  - https://github.com/Lightning-AI/pytorch-lightning/blob/0099032b35bf52f74c6229793be5891e30f091f4/src/lightning/fabric/utilities/throughput.py
  - https://github.com/CYBIRD-D/How-to-Choose-your-LLM-Model-for-translation/blob/52379077acab0e1d450adb86345f9e705bb6cade/Nvidia_GPU_Specification.md
  - https://github.com/huggingface/huggingface.js/blob/fe42e68017ffc76d09922ea8f9b38a6964345710/packages/tasks/src/hardware-nvidia.ts
unverified: [host-link, link, p2p]
notes: >-
  The rates accumulate in FP32, and are the RTX 4090's scaled by tensor cores and boost clock. The
  SUPER has 736 GB/s. Memory is the driver's reading in users' published logs.
