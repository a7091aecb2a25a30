name: H100 PCIe
maker: NVIDIA
memory: 81559 MiB
marketed-memory: 80 GB
memory-bandwidth: 2000 GB/s
flops: { bf16: 756.5 TFLOPS, fp8: 1513 TFLOPS, int8: 1513 TOPS }
shader-flops: 51.2 TFLOPS
link: nvlink-3
link-domain: 2
link-optional: true
host-link: pcie-5-x16
power: 350 W
sources:
  - https://github.com/Lightning-AI/pytorch-lightning/blob/0099032b35bf52f74c6229793be5891e30f091f4/src/lightning/fabric/utilities/throughput.py
  - https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/h100_pcie.yaml
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md
  - second-hand
unverified: [link, link-domain, link-optional]
notes: NVLink needs a bridge between two cards. Otherwise they talk over PCIe at 63 GB/s.
