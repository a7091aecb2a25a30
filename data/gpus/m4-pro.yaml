name: Apple M4 Pro
maker: Apple
form: integrated
memory: 64 GiB
marketed-memory: 64 GB
usable-share: 81%
memory-bandwidth: 273 GB/s
flops: { fp16: 9.2 TFLOPS }
software: metal
sources:
  - unverified
notes: >-
  The FP16 rate is half the M4 Max's, for 20 GPU cores. In llama.cpp's logs Metal offers 55.7 GB;
  older systems offer three quarters of the memory. This is the largest memory size; give another
  as gpu-memory.
