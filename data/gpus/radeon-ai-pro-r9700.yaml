name: Radeon AI PRO R9700
maker: AMD
form: desktop
memory: 32624 MiB
marketed-memory: 32 GB
memory-bandwidth: 640 GB/s
flops: { bf16: 191 TFLOPS, fp8: 383 TFLOPS, int8: 383 TOPS }
software: rocm
link: pcie-5-x16
host-link: pcie-5-x16
power: 300 W
sources:
  - https://github.com/huggingface/huggingface.js/blob/fe42e68017ffc76d09922ea8f9b38a6964345710/packages/tasks/src/hardware-amd.ts
  - https://github.com/kyuz0/strixhalo-homelab/blob/5acee2cb2b2578e198be3d2105ec2965290e9e6b/AI/AI_Capabilities_Overview.md
  - second-hand
notes: >-
  The 16-bit rate is AMD's for FP16 matrices. FP8 and INT8 are computed from RDNA 4's operations a
  cycle. Memory is the driver's reading in users' published logs.
