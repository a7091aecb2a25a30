name: Rubin (one GPU of Vera Rubin NVL72)
maker: NVIDIA
memory: 288 GB
marketed-memory: 288 GB
memory-bandwidth: 22000 GB/s
flops: { bf16: 4000 TFLOPS, fp8: 17500 TFLOPS, fp4: 35000 TFLOPS }
link: nvlink-6
link-domain: 72
link-optional: false
host-link: pcie-6-x16
announced: true
sources:
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md
notes: >-
  These figures were announced by August 2026, and are not from the datasheet of a shipped part.
  FP4 is also advertised as 50 PFLOPS. No power figure is published. No driver reading was found,
  so memory is the marketed figure.
