name: T4
maker: NVIDIA
memory: 15360 MiB
marketed-memory: 16 GB
memory-bandwidth: 320 GB/s
flops: { fp16: 65 TFLOPS, int8: 130 TOPS }
shader-flops: 8.1 TFLOPS
has-bf16: false
link: pcie-3-x16
host-link: pcie-3-x16
power: 70 W
sources:
  - https://github.com/zhebrak/llm-cluster-simulator/blob/1db1341e7f4ff3e413018781ced42f1f7696dda3/docs/HARDWARE.md
  - https://github.com/Lightning-AI/pytorch-lightning/blob/0099032b35bf52f74c6229793be5891e30f091f4/src/lightning/fabric/utilities/throughput.py
  - second-hand
notes: >-
  Its bandwidth is also quoted as 300 GB/s. Memory is the driver's reading in users' published
  logs.
