name: Radeon RX 7900 XTX
maker: AMD
form: desktop
memory: 24560 MiB
marketed-memory: 24 GB
memory-bandwidth: 960 GB/s
flops: { bf16: 122.8 TFLOPS, int8: 122.8 TOPS }
software: rocm
link: pcie-4-x16
host-link: pcie-4-x16
power: 355 W
sources:
  - https://github.com/huggingface/huggingface.js/blob/fe42e68017ffc76d09922ea8f9b38a6964345710/packages/tasks/src/hardware-amd.ts
  - https://github.com/kyuz0/strixhalo-homelab/blob/5acee2cb2b2578e198be3d2105ec2965290e9e6b/AI/AI_Capabilities_Overview.md
  - https://github.com/zzc0721/torch-performance-test-data
unverified: [memory-bandwidth, host-link, link]
notes: >-
  RDNA 3 has no FP8, and its INT8 is no faster than BF16. BF16 matrix products were measured at 85
  to 99 TFLOPS. Memory is the driver's reading in users' published logs.
