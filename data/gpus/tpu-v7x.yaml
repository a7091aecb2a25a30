name: Google TPU7x (Ironwood)
maker: Google
memory: 196608 MiB
marketed-memory: 192 GB
memory-bandwidth: 7380 GB/s
flops: { bf16: 2307 TFLOPS, fp8: 4614 TFLOPS }
software: xla
link: ici-v7x
link-domain: 9216
link-optional: false
sources:
  - https://docs.cloud.google.com/tpu/docs/tpu7x
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md
  - second-hand
notes: >-
  Software sees two devices in each chip. The bandwidth and the link were read in copies of
  Google's table. Google gives no power figure.
