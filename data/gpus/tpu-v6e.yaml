name: Google TPU v6e (Trillium)
maker: Google
memory: 32 GB
marketed-memory: 32 GB
memory-bandwidth: 1638 GB/s
flops: { bf16: 918 TFLOPS, fp8: 918 TFLOPS, int8: 1836 TOPS }
software: xla
link: ici-v6e
link-domain: 256
link-optional: false
slices: { single: true, smallest: 4, step: 256 }
system: tpu-v6e-pod
sources:
  - https://docs.cloud.google.com/tpu/docs/v6e.md.txt
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md
  - https://github.com/jax-ml/scaling-book/blob/0819a7d8c55ddc113f5cba0285a5f97380cac1e3/tpus.md
notes: >-
  Four links join each chip to a two-dimensional torus; the documented 800 GB/s adds the two
  directions. FP8 runs at the BF16 rate. The host link is PCIe 5.0 of unstated width. No driver
  reading was found, so memory is the marketed figure. Google gives no power figure.
