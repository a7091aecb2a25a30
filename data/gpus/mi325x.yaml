name: AMD Instinct MI325X
maker: AMD
memory: 256 GB
marketed-memory: 256 GB
memory-bandwidth: 6000 GB/s
flops: { bf16: 1307 TFLOPS, fp8: 2614 TFLOPS, int8: 2614 TOPS }
software: rocm
link: infinity-fabric-mi300
link-domain: 8
link-optional: false
host-link: pcie-5-x16
power: 1000 W
sources:
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md
  - https://github.com/zhebrak/llm-cluster-simulator/blob/1db1341e7f4ff3e413018781ced42f1f7696dda3/docs/HARDWARE.md
unverified: [host-link]
notes: >-
  It is wired like the MI300X. The fastest BF16 matrix product measured on it ran at 784.9 TFLOPS.
  No driver reading was found, so memory is the marketed figure.
