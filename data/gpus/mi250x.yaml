name: AMD Instinct MI250X
maker: AMD
memory: 128 GB
marketed-memory: 128 GB
memory-bandwidth: 3280 GB/s
flops: { bf16: 383 TFLOPS, int8: 383 TOPS }
software: rocm
link: infinity-fabric-mi250
link-optional: false
host-link: pcie-4-x16
power: 560 W
sources:
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md
  - https://github.com/zhebrak/llm-cluster-simulator/blob/1db1341e7f4ff3e413018781ced42f1f7696dda3/docs/HARDWARE.md
unverified: [host-link]
notes: >-
  The figures are for one module, which software sees as two devices with half of each. The power
  is the peak; the thermal design power is 500 W. No driver reading was found, so memory is the
  marketed figure.
