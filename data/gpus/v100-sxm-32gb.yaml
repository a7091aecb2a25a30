name: V100 SXM2 32GB
maker: NVIDIA
memory: 32768 MiB
marketed-memory: 32 GB
memory-bandwidth: 900 GB/s
flops: { fp16: 125 TFLOPS }
shader-flops: 15.7 TFLOPS
has-bf16: false
link: nvlink-2
link-domain: 8
link-optional: false
host-link: pcie-3-x16
power: 300 W
sources:
  - https://github.com/zhebrak/llm-cluster-simulator/blob/1db1341e7f4ff3e413018781ced42f1f7696dda3/docs/HARDWARE.md
  - https://github.com/Lightning-AI/pytorch-lightning/blob/0099032b35bf52f74c6229793be5891e30f091f4/src/lightning/fabric/utilities/throughput.py
  - https://github.com/karpathy/llm.c/blob/f1e2ace651495b74ae22d45d1723443fd00ecd3a/llmc/mfu.h
unverified: [link-domain]
notes: >-
  The PCIe card reaches 112 TFLOPS. There is a 16 GB version too. Memory is the driver's reading
  in users' published logs.
