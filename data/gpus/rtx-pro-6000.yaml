name: RTX PRO 6000 Blackwell (Workstation Edition)
maker: NVIDIA
form: desktop
memory: 97887 MiB
marketed-memory: 96 GB
memory-bandwidth: 1792 GB/s
flops: { bf16: 503.8 TFLOPS, fp8: 1007.6 TFLOPS, int8: 1007.6 TOPS, fp4: 2015.2 TFLOPS }
link: pcie-5-x16
host-link: pcie-5-x16
power: 600 W
sources:
  - https://github.com/ai-dynamo/aiconfigurator/blob/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems/rtx_pro_6000_server.yaml
  - second-hand
notes: >-
  The memory reading comes from the Server Edition. That edition runs slower, with 467.8 TFLOPS in
  BF16 according to aiconfigurator and an unverified 1597 GB/s. The Max-Q edition reaches 438.9
  TFLOPS in BF16 on 300 W.
