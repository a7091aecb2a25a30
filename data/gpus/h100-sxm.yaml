name: H100 SXM
maker: NVIDIA
memory: 81559 MiB
marketed-memory: 80 GB
memory-bandwidth: 3350 GB/s
flops: { bf16: 989 TFLOPS, fp8: 1979 TFLOPS, int8: 1979 TOPS }
shader-flops: 66.9 TFLOPS
link: nvlink-4
link-domain: 8
link-optional: false
host-link: pcie-5-x16
power: 700 W
system: dgx-h100
sources:
  - https://github.com/Lightning-AI/pytorch-lightning/blob/0099032b35bf52f74c6229793be5891e30f091f4/src/lightning/fabric/utilities/throughput.py
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md
  - https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/h100_sxm.yaml
  - second-hand
notes: The fastest BF16 matrix product measured on it ran at 794.5 TFLOPS.
