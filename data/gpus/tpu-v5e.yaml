name: Google TPU v5e
maker: Google
memory: 16 GB
marketed-memory: 16 GB
memory-bandwidth: 819 GB/s
flops: { bf16: 197 TFLOPS, int8: 393 TOPS }
software: xla
link: ici-v5e
link-domain: 256
link-optional: false
slices: { single: true, smallest: 4, step: 256 }
sources:
  - https://docs.cloud.google.com/tpu/docs/v5e
  - https://github.com/jax-ml/scaling-book/blob/0819a7d8c55ddc113f5cba0285a5f97380cac1e3/tpus.md
notes: >-
  Four links join each chip to a two-dimensional torus. The documentation has both 16 GB and 16
  GiB. No driver reading was found, so memory is the marketed figure. Google gives no power
  figure.
