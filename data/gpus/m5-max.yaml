name: Apple M5 Max (40-core GPU)
maker: Apple
form: integrated
memory: 128 GiB
marketed-memory: 128 GB
usable-share: 84%
memory-bandwidth: 614 GB/s
flops: { fp16: 64.6 TFLOPS }
shader-flops: 22.8 TFLOPS
software: metal
power: 110 W
sources:
  - https://github.com/huggingface/huggingface.js/blob/fe42e68017ffc76d09922ea8f9b38a6964345710/packages/tasks/src/hardware.ts
  - https://github.com/antirez/ds4/pull/893
  - https://github.com/kavanaghpatrick/gpu-forge/issues/15
  - https://github.com/GradientHQ/parallax/pull/449
  - second-hand
unverified: [power, flops.fp16]
notes: >-
  Apple publishes no FLOPS or power. The FP16 rate is 40 cores of 1,024 operations a cycle at
  1,578 MHz, as third parties reckon the new matrix units. On macOS 26 Metal offers 107.5 GiB.
  This is the largest memory size; give another as gpu-memory. The 32-core version has 460 GB/s,
  and the M5 Pro 307.
  The shaders' rate is Hugging Face's.
