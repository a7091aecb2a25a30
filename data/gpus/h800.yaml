name: H800 SXM
maker: NVIDIA
memory: 81559 MiB
marketed-memory: 80 GB
memory-bandwidth: 3350 GB/s
flops: { bf16: 989 TFLOPS, fp8: 1979 TFLOPS, int8: 1979 TOPS }
shader-flops: 66.9 TFLOPS
link: nvlink-4-h800
link-domain: 8
link-optional: false
host-link: pcie-5-x16
power: 700 W
sources:
  - https://github.com/zhebrak/llm-cluster-simulator/blob/1db1341e7f4ff3e413018781ced42f1f7696dda3/docs/HARDWARE.md
  - https://github.com/deepseek-ai/FlashMLA/issues/75
  - https://github.com/Lightning-AI/pytorch-lightning/blob/0099032b35bf52f74c6229793be5891e30f091f4/src/lightning/fabric/utilities/throughput.py
  - second-hand
unverified: [link-domain, host-link]
notes: >-
  An H100 SXM with slower NVLink. Memory is the driver's reading in users' published logs.
