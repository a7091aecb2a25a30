name: Apple M3 Ultra (Mac Studio)
maker: Apple
form: integrated
memory: 512 GiB
marketed-memory: 512 GB
usable-share: 90%
memory-bandwidth: 819 GB/s
flops: { fp16: 28.4 TFLOPS }
software: metal
power: 180 W
sources:
  - https://github.com/huggingface/huggingface.js/blob/fe42e68017ffc76d09922ea8f9b38a6964345710/packages/tasks/src/hardware.ts
  - second-hand
unverified: [power]
notes: >-
  Apple publishes no FLOPS or power. The FP16 rate is Hugging Face's. In llama.cpp's logs Metal
  offers 464 GiB. This is the largest memory size; give another as gpu-memory. It is also sold
  with 96 and 256 GB.
