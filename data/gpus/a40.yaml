name: A40
maker: NVIDIA
memory: 46068 MiB
marketed-memory: 48 GB
memory-bandwidth: 696 GB/s
flops: { bf16: 149.7 TFLOPS, int8: 299.3 TOPS }
shader-flops: 37.4 TFLOPS
link: nvlink-3-bridge
link-domain: 2
link-optional: true
host-link: pcie-4-x16
power: 300 W
sources:
  - https://github.com/Lightning-AI/pytorch-lightning/blob/0099032b35bf52f74c6229793be5891e30f091f4/src/lightning/fabric/utilities/throughput.py
  - https://github.com/huggingface/huggingface.js/blob/fe42e68017ffc76d09922ea8f9b38a6964345710/packages/tasks/src/hardware-nvidia.ts
  - second-hand
unverified: [link, link-domain, link-optional]
notes: >-
  The BF16 rate and the bandwidth are second-hand. NVLink needs a bridge between two cards. Memory
  is the driver's reading in users' published logs.
