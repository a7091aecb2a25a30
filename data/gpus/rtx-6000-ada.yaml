name: RTX 6000 Ada
maker: NVIDIA
form: desktop
memory: 49140 MiB
marketed-memory: 48 GB
memory-bandwidth: 960 GB/s
flops: { bf16: 364.2 TFLOPS, fp8: 728.5 TFLOPS, int8: 728.5 TOPS }
link: pcie-4-x16
host-link: pcie-4-x16
power: 300 W
sources:
  - https://github.com/zhebrak/llm-cluster-simulator/blob/1db1341e7f4ff3e413018781ced42f1f7696dda3/docs/HARDWARE.md
  - https://github.com/huggingface/huggingface.js/blob/fe42e68017ffc76d09922ea8f9b38a6964345710/packages/tasks/src/hardware-nvidia.ts
  - second-hand
unverified: [flops.int8, host-link, link]
notes: >-
  The rates follow from NVIDIA's 1457 TFLOPS of sparse FP8. Two tools reckon with 182 TFLOPS in
  BF16, the ratio of a GeForce card. Memory is the driver's reading in users' published logs.
