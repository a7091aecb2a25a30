name: GeForce RTX 2080 Ti
maker: NVIDIA
form: desktop
memory: 11264 MiB
marketed-memory: 11 GB
memory-bandwidth: 616 GB/s
flops: { fp16: 56.9 TFLOPS, int8: 227.7 TOPS }
shader-flops: 14.2 TFLOPS
has-bf16: false
link: pcie-3-x16
host-link: pcie-3-x16
p2p: false
sources:
  - https://github.com/Lightning-AI/pytorch-lightning/blob/0099032b35bf52f74c6229793be5891e30f091f4/src/lightning/fabric/utilities/throughput.py
unverified: [marketed-memory, memory-bandwidth, host-link, flops.fp16, link, p2p]
notes: >-
  The FP16 rate is a quarter of the INT8 one, as on other GeForce cards that accumulate in FP32.
  Memory is the driver's reading in users' published logs.
