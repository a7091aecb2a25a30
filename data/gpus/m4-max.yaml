name: Apple M4 Max (40-core GPU)
maker: Apple
form: integrated
memory: 128 GiB
marketed-memory: 128 GB
usable-share: 84%
memory-bandwidth: 546 GB/s
flops: { fp16: 18.4 TFLOPS }
software: metal
power: 100 W
sources:
  - https://github.com/huggingface/huggingface.js/blob/fe42e68017ffc76d09922ea8f9b38a6964345710/packages/tasks/src/hardware.ts
  - https://github.com/kyuz0/strixhalo-homelab/blob/5acee2cb2b2578e198be3d2105ec2965290e9e6b/AI/AI_Capabilities_Overview.md
  - https://github.com/zzc0721/torch-performance-test-data
  - https://github.com/antirez/ds4/pull/893
unverified: [power]
notes: >-
  Apple publishes no FLOPS or power. The FP16 rate is Hugging Face's; matrix products were
  measured at 14.8 TFLOPS in FP16 and 13.2 in BF16. On macOS 26 Metal offers 107.5 GiB. This is
  the largest memory size; give another as gpu-memory. The 36 GB version has 410 GB/s.
