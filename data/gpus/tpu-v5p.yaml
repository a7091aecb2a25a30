name: Google TPU v5p
maker: Google
memory: 95 GB
marketed-memory: 95 GB
memory-bandwidth: 2765 GB/s
flops: { bf16: 459 TFLOPS, int8: 918 TOPS }
software: xla
link: ici-v5p
link-domain: 8960
link-optional: false
slices: { smallest: 4, step: 64 }
sources:
  - https://cloud.google.com/tpu/docs/v5p-training?authuser=9
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md
  - https://github.com/jax-ml/scaling-book/blob/0819a7d8c55ddc113f5cba0285a5f97380cac1e3/tpus.md
unverified: [slices.smallest, slices.step]
notes: >-
  Six links join each chip to a three-dimensional torus. The documented 4800 Gb/s is taken to be
  one direction; the scaling book has six links of 90 GB/s. One job can use up to 6144 chips. No
  driver reading was found, so memory is the marketed figure. Google gives no power figure.
  The slice sizes come from topology tables in public cluster tools, not from Google's
  documentation.
