name: A100 SXM 40GB
maker: NVIDIA
memory: 40960 MiB
marketed-memory: 40 GB
memory-bandwidth: 1555 GB/s
flops: { bf16: 312 TFLOPS, int8: 624 TOPS }
shader-flops: 19.5 TFLOPS
link: nvlink-3
link-domain: 8
link-optional: false
host-link: pcie-4-x16
power: 400 W
sources:
  - https://github.com/Lightning-AI/pytorch-lightning/blob/0099032b35bf52f74c6229793be5891e30f091f4/src/lightning/fabric/utilities/throughput.py
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md
  - https://github.com/zhebrak/llm-cluster-simulator/blob/1db1341e7f4ff3e413018781ced42f1f7696dda3/docs/HARDWARE.md
  - https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/a100_sxm.yaml
  - second-hand
notes: It cannot compute in FP8.
