name: AMD Instinct MI355X
maker: AMD
memory: 294896 MiB
marketed-memory: 288 GB
memory-bandwidth: 8000 GB/s
flops: { bf16: 2500 TFLOPS, fp8: 5000 TFLOPS, int8: 5000 TOPS, fp4: 10100 TFLOPS }
software: rocm
link: infinity-fabric-mi355
link-domain: 8
link-optional: false
host-link: pcie-5-x16
power: 1400 W
sources:
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md
unverified: [host-link]
notes: >-
  Each GPU has one 76.5 GB/s link to each of its seven peers. The fastest BF16 matrix product
  measured on it ran at 1565 TFLOPS. Memory is the driver's reading.
