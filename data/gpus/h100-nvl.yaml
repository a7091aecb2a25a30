name: H100 NVL
maker: NVIDIA
memory: 95830 MiB
marketed-memory: 94 GB
memory-bandwidth: 3900 GB/s
flops: { bf16: 835.5 TFLOPS, fp8: 1670.5 TFLOPS, int8: 1670.5 TOPS }
link: nvlink-3
link-domain: 2
link-optional: true
host-link: pcie-5-x16
power: 400 W
sources:
  - https://github.com/zhebrak/llm-cluster-simulator/blob/1db1341e7f4ff3e413018781ced42f1f7696dda3/docs/HARDWARE.md
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/compute/accelerator/README.md
  - second-hand
notes: >-
  The figures are for one card; the advertised 188 GB is a pair. Bandwidth is also quoted as 3938
  GB/s. NVLink needs a bridge, whose rate is that of NVLink 3. Memory is the driver's reading in
  users' published logs.
