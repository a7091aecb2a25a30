name: H20 96GB
maker: NVIDIA
memory: 97871 MiB
marketed-memory: 96 GB
memory-bandwidth: 4000 GB/s
flops: { bf16: 148 TFLOPS, fp8: 296 TFLOPS, int8: 296 TOPS }
link: nvlink-4
link-domain: 8
link-optional: false
host-link: pcie-5-x16
power: 400 W
sources:
  - https://github.com/alibaba/InferSim/blob/f2293dab6d23fe2780356eb71e0ffc3b4baf61dd/hardware/gpu.py
  - https://willitrunai.com/es/gpus/h20-96gb
  - second-hand
unverified: [host-link]
notes: >-
  All figures come from third parties. There is also a model with 141 GB. An unverified report
  puts the power limit of some boards at 500 W.
