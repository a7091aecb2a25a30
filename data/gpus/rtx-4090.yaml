name: GeForce RTX 4090
maker: NVIDIA
form: desktop
memory: 24564 MiB
marketed-memory: 24 GB
memory-bandwidth: 1008 GB/s
flops: { bf16: 165.2 TFLOPS, fp8: 330.3 TFLOPS, int8: 660.6 TOPS }
link: pcie-4-x16
host-link: pcie-4-x16
p2p: false
power: 450 W
sources:
  - https://waredb.com/processor/nvidia-geforce-rtx-4090
  - https://github.com/zhebrak/llm-cluster-simulator/blob/1db1341e7f4ff3e413018781ced42f1f7696dda3/docs/HARDWARE.md
  - second-hand
notes: >-
  Rates accumulate in FP32. Accumulating in FP16 gives 330.3 TFLOPS in FP16 and 660.6 in FP8. The
  card lacks NVLink, and the stock driver offers no peer-to-peer transfers.
