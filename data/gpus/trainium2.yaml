name: AWS Trainium2
maker: AWS
memory: 96 GB
marketed-memory: 96 GB
memory-bandwidth: 2900 GB/s
flops: { bf16: 667 TFLOPS, fp8: 1299 TFLOPS }
software: neuron
link: neuronlink-3
link-domain: 16
link-optional: false
sources:
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md
notes: >-
  Sixteen chips form a torus, and an UltraServer joins 64 at 640 GB/s each. AWS gives no power
  figure. No driver reading was found, so memory is the marketed figure.
