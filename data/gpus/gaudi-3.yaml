name: Intel Gaudi 3
maker: Intel
memory: 128 GB
marketed-memory: 128 GB
memory-bandwidth: 3700 GB/s
flops: { bf16: 1677 TFLOPS, fp8: 1677 TFLOPS }
software: gaudi
link: roce-gaudi-3
link-domain: 8
link-optional: false
host-link: pcie-5-x16
power: 900 W
sources:
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md
unverified: [host-link]
notes: >-
  The rates are at the shipped clock; the white paper gives 1835 TFLOPS. The fastest BF16 matrix
  product measured on it ran at 1243 TFLOPS. No driver reading was found, so memory is the
  marketed figure.
