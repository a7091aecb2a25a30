name: L40S
maker: NVIDIA
memory: 46068 MiB
marketed-memory: 48 GB
memory-bandwidth: 864 GB/s
flops: { bf16: 362 TFLOPS, fp8: 733 TFLOPS, int8: 733 TOPS }
link: pcie-4-x16
host-link: pcie-4-x16
power: 350 W
sources:
  - https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/l40s.yaml
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md
