name: L4
maker: NVIDIA
memory: 23034 MiB
marketed-memory: 24 GB
memory-bandwidth: 300 GB/s
flops: { bf16: 121 TFLOPS, fp8: 242 TFLOPS, int8: 242 TOPS }
shader-flops: 30.3 TFLOPS
link: pcie-4-x16
host-link: pcie-4-x16
power: 72 W
sources:
  - https://github.com/Lightning-AI/pytorch-lightning/blob/0099032b35bf52f74c6229793be5891e30f091f4/src/lightning/fabric/utilities/throughput.py
  - https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/l4.yaml
  - second-hand
