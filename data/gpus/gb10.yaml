name: DGX Spark (GB10)
maker: NVIDIA
form: integrated
memory: 122502 MiB
marketed-memory: 128 GB
usable-share: 95%
memory-bandwidth: 273 GB/s
flops: { fp16: 100 TFLOPS, fp8: 250 TFLOPS, int8: 250 TOPS, fp4: 500 TFLOPS }
network: roce-200g
power: 140 W
sources:
  - https://github.com/huggingface/huggingface.js/blob/fe42e68017ffc76d09922ea8f9b38a6964345710/packages/tasks/src/hardware-nvidia.ts
  - https://github.com/huggingface/huggingface.js/pull/1861
  - https://github.com/kyuz0/strixhalo-homelab/blob/5acee2cb2b2578e198be3d2105ec2965290e9e6b/AI/AI_Capabilities_Overview.md
unverified: [flops.fp16, flops.fp8, flops.int8, usable-share, network]
notes: >-
  NVIDIA publishes only 1000 TFLOPS of sparse FP4. Third parties give 62.5 or about 100 TFLOPS in
  FP16, and the 8-bit rates are half the FP4 one, as on the RTX PRO 6000. CUDA reads 122,502 to
  124,610 MiB, all of which the system shares; the share left for the GPU is an assumption. The
  whole box draws up to 240 W.
