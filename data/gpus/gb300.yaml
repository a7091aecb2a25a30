name: GB300 (one GPU of NVL72)
maker: NVIDIA
memory: 284208 MiB
marketed-memory: 288 GB
memory-bandwidth: 8000 GB/s
flops: { bf16: 2500 TFLOPS, fp8: 5000 TFLOPS, int8: 165 TOPS, fp4: 15000 TFLOPS }
link: nvlink-5
link-domain: 72
link-optional: false
host-link: pcie-6-x16
power: 1400 W
sources:
  - https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/gb300.yaml
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md
unverified: [marketed-memory, host-link]
notes: >-
  Figures are for one GPU. Some sources give 279 GB. The INT8 rate follows aiconfigurator, which
  also lists PCIe 5; ml-engineering has 5000 TOPS.
