name: AMD Instinct MI350X
maker: AMD
memory: 294896 MiB
marketed-memory: 288 GB
memory-bandwidth: 8000 GB/s
flops: { bf16: 2307 TFLOPS, fp8: 4614 TFLOPS, int8: 4614 TOPS, fp4: 9228 TFLOPS }
software: rocm
link: infinity-fabric-mi355
link-domain: 8
link-optional: false
host-link: pcie-5-x16
power: 1000 W
sources:
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md
  - https://github.com/zhebrak/llm-cluster-simulator/blob/1db1341e7f4ff3e413018781ced42f1f7696dda3/docs/HARDWARE.md
unverified: [flops.int8, memory]
notes: >-
  Each GPU has one 76.5 GB/s link to each of its seven peers. Memory is the driver's reading on
  the MI355X, which is advertised with the same size.
