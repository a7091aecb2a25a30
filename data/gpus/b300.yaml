name: B300 (HGX/DGX)
maker: NVIDIA
memory: 275040 MiB
marketed-memory: 288 GB
memory-bandwidth: 8000 GB/s
flops: { bf16: 2250 TFLOPS, fp8: 4500 TFLOPS, int8: 153.5 TOPS, fp4: 13500 TFLOPS }
link: nvlink-5
link-domain: 8
link-optional: false
host-link: pcie-6-x16
power: 1100 W
system: dgx-b300
sources:
  - https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/b300_sxm.yaml
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md
  - second-hand
notes: >-
  The marketed 288 GB is decimal here, as the driver reading equals 288.4e9 bytes. The FP4 rate is
  an eighth of the 108 PFLOPS of a board, and the INT8 rate is the datasheet figure as
  aiconfigurator quotes it. Other sources have 7750 GB/s, 14000 or 12600 TFLOPS in FP4, 4500 TOPS
  in INT8 and 1000 W.
