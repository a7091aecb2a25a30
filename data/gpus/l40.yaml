name: L40
maker: NVIDIA
memory: 46068 MiB
marketed-memory: 48 GB
memory-bandwidth: 864 GB/s
flops: { bf16: 181 TFLOPS, fp8: 362 TFLOPS, int8: 362 TOPS }
link: pcie-4-x16
host-link: pcie-4-x16
power: 300 W
sources:
  - https://github.com/zhebrak/llm-cluster-simulator/blob/1db1341e7f4ff3e413018781ced42f1f7696dda3/docs/HARDWARE.md
  - https://github.com/Lightning-AI/pytorch-lightning/blob/0099032b35bf52f74c6229793be5891e30f091f4/src/lightning/fabric/utilities/throughput.py
notes: >-
  The datasheet's rates are half those of the L40S, which has the same die. Some tables give 362
  TFLOPS in BF16. Memory is the driver's reading in users' published logs.
