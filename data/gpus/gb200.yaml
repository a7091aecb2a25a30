name: GB200 (one GPU of NVL72)
maker: NVIDIA
memory: 189471 MiB
marketed-memory: 186 GB
memory-bandwidth: 8000 GB/s
flops: { bf16: 2500 TFLOPS, fp8: 5000 TFLOPS, int8: 5000 TOPS, fp4: 10000 TFLOPS }
link: nvlink-5
link-domain: 72
link-optional: false
host-link: pcie-5-x16
power: 1200 W
system: gb200-nvl72
sources:
  - https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/gb200.yaml
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md
notes: Figures are for one of the two GPUs of a superchip. NVLink-C2C attaches the CPU.
