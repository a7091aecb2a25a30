name: Apple M5
maker: Apple
form: integrated
memory: 32 GiB
marketed-memory: 32 GB
usable-share: 78%
memory-bandwidth: 153 GB/s
flops: { fp16: 16.2 TFLOPS }
shader-flops: 5.7 TFLOPS
software: metal
power: 25 W
sources:
  - https://github.com/huggingface/huggingface.js/blob/fe42e68017ffc76d09922ea8f9b38a6964345710/packages/tasks/src/hardware.ts
  - https://github.com/kavanaghpatrick/gpu-forge/issues/15
  - https://github.com/GradientHQ/parallax/pull/449
  - second-hand
unverified: [power, flops.fp16]
notes: >-
  Apple publishes no FLOPS or power. The FP16 rate is 10 cores of 1,024 operations a cycle at
  1,578 MHz, as third parties reckon the new matrix units. In llama.cpp's logs Metal offers 26.8
  GB; older systems offer two thirds of the memory. This is the largest memory size; give another
  as gpu-memory.
  The shaders' rate is Hugging Face's.
