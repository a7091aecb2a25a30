name: A100 PCIe 80GB
maker: NVIDIA
memory: 81920 MiB
marketed-memory: 80 GB
memory-bandwidth: 1935 GB/s
flops: { bf16: 312 TFLOPS, int8: 624 TOPS }
shader-flops: 19.5 TFLOPS
link: nvlink-3
link-domain: 2
link-optional: true
host-link: pcie-4-x16
power: 300 W
sources:
  - https://github.com/Lightning-AI/pytorch-lightning/blob/0099032b35bf52f74c6229793be5891e30f091f4/src/lightning/fabric/utilities/throughput.py
  - https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/a100_pcie.yaml
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/nvidia/debug.md
unverified: [link, link-domain, link-optional]
notes: NVLink needs a bridge between two cards. Otherwise they talk over PCIe at 31.5 GB/s.
