name: GH200 (96 GB HBM3)
maker: NVIDIA
memory: 97871 MiB
marketed-memory: 96 GB
memory-bandwidth: 4000 GB/s
flops: { bf16: 989 TFLOPS, fp8: 1979 TFLOPS, int8: 1979 TOPS }
shader-flops: 66.9 TFLOPS
link: nvlink-4
link-optional: true
host-link: pcie-5-x16
power: 1000 W
sources:
  - https://github.com/Lightning-AI/pytorch-lightning/blob/0099032b35bf52f74c6229793be5891e30f091f4/src/lightning/fabric/utilities/throughput.py
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md
  - second-hand
unverified: [host-link, power]
notes: >-
  The power covers the Grace CPU too, which is attached by NVLink-C2C at 450 GB/s a direction. The
  model with HBM3e has 141 GB, also advertised as 144, at 4800 GB/s.
