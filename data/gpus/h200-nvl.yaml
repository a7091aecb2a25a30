name: H200 NVL
maker: NVIDIA
memory: 143771 MiB
marketed-memory: 141 GB
memory-bandwidth: 4800 GB/s
flops: { bf16: 835.5 TFLOPS, fp8: 1670.5 TFLOPS, int8: 1670.5 TOPS }
link: nvlink-4
link-domain: 4
link-optional: true
host-link: pcie-5-x16
power: 600 W
sources:
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md
  - second-hand
notes: >-
  Bridges join two or four cards, so eight cards form two islands. Without a bridge they talk over
  PCIe. Memory is the driver's reading in users' published logs.
