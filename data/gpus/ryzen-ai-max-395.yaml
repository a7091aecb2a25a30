name: Ryzen AI Max+ 395 (Strix Halo)
maker: AMD
form: integrated
memory: 128 GiB
marketed-memory: 128 GB
usable-share: 93%
memory-bandwidth: 256 GB/s
flops: { bf16: 59.4 TFLOPS, int8: 59.4 TOPS }
software: rocm
power: 120 W
sources:
  - https://github.com/kyuz0/strixhalo-homelab/blob/5acee2cb2b2578e198be3d2105ec2965290e9e6b/AI/AI_Capabilities_Overview.md
  - https://github.com/huggingface/huggingface.js/blob/fe42e68017ffc76d09922ea8f9b38a6964345710/packages/tasks/src/hardware-amd.ts
notes: >-
  Also called Strix Halo. The peak is computed from 40 compute units at 2.9 GHz, and real kernels
  fall well short of it. The GPU can be given about 120 GiB on Linux, which the share assumes, and
  96 GB on Windows. This is the largest memory size; give another as gpu-memory.
