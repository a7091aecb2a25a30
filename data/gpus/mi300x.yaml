name: AMD Instinct MI300X
maker: AMD
memory: 196592 MiB
marketed-memory: 192 GB
memory-bandwidth: 5300 GB/s
flops: { bf16: 1307 TFLOPS, fp8: 2614 TFLOPS, int8: 2614 TOPS }
software: rocm
link: infinity-fabric-mi300
link-domain: 8
link-optional: false
host-link: pcie-5-x16
power: 750 W
sources:
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md
  - https://github.com/zhebrak/llm-cluster-simulator/blob/1db1341e7f4ff3e413018781ced42f1f7696dda3/docs/HARDWARE.md
unverified: [host-link]
notes: >-
  Each GPU has one 64 GB/s link to each of its seven peers and there is no switch, so two GPUs
  alone get 64 GB/s. The source rounds INT8 to 2600 TOPS. The fastest BF16 matrix product measured
  on it ran at 668.4 TFLOPS. Memory is the driver's reading.
