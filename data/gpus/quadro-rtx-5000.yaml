name: Quadro RTX 5000
maker: NVIDIA
form: desktop
memory: 16384 MiB
marketed-memory: 16 GB
memory-bandwidth: 448 GB/s
flops: { fp16: 89.2 TFLOPS, int8: 178.4 TOPS }
shader-flops: 11.2 TFLOPS
has-bf16: false
link: pcie-3-x16
host-link: pcie-3-x16
sources:
  - https://github.com/Lightning-AI/pytorch-lightning/blob/0099032b35bf52f74c6229793be5891e30f091f4/src/lightning/fabric/utilities/throughput.py
unverified: [marketed-memory, memory-bandwidth, host-link, flops.int8, link]
notes: >-
  The INT8 rate is twice the FP16 one, as on the T4. Memory is the driver's reading in users'
  published logs.
