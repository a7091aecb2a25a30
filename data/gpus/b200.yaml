name: B200 (HGX/DGX)
maker: NVIDIA
memory: 183359 MiB
marketed-memory: 180 GB
memory-bandwidth: 8000 GB/s
flops: { bf16: 2250 TFLOPS, fp8: 4500 TFLOPS, int8: 4500 TOPS, fp4: 9000 TFLOPS }
link: nvlink-5
link-domain: 8
link-optional: false
host-link: pcie-5-x16
power: 1000 W
system: dgx-b200
sources:
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md
  - https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/b200_sxm.yaml
  - https://docs.nvidia.com/dgx/dgxb200-user-guide/introduction-to-dgxb200.html
  - https://docs.vultr.com/inference-cookbook/cuda/getting-started/hardware-overview
  - second-hand
notes: >-
  The driver reading equals 192.3e9 bytes, which is why the memory is advertised as both 180 GB
  and 192 GB. For memory bandwidth aiconfigurator has 7700 GB/s. It also assumes PCIe 6 and 800G
  NICs, while a DGX B200 has PCIe 5 and 400G NICs. The fastest BF16 matrix product measured on it
  ran at 1745 TFLOPS.
