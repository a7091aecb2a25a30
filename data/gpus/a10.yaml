name: A10
maker: NVIDIA
memory: 23028 MiB
marketed-memory: 24 GB
memory-bandwidth: 600 GB/s
flops: { bf16: 125 TFLOPS, int8: 250 TOPS }
shader-flops: 31.2 TFLOPS
link: pcie-4-x16
host-link: pcie-4-x16
power: 150 W
sources:
  - https://github.com/zhebrak/llm-cluster-simulator/blob/1db1341e7f4ff3e413018781ced42f1f7696dda3/docs/HARDWARE.md
  - https://github.com/Lightning-AI/pytorch-lightning/blob/0099032b35bf52f74c6229793be5891e30f091f4/src/lightning/fabric/utilities/throughput.py
  - second-hand
notes: >-
  AWS's A10G is another part, with 70 TFLOPS in BF16. Memory is the driver's reading in users'
  published logs.
