name: GeForce RTX 3090
maker: NVIDIA
form: desktop
memory: 24576 MiB
marketed-memory: 24 GB
memory-bandwidth: 936 GB/s
flops: { bf16: 71.2 TFLOPS, int8: 284.7 TOPS }
link: nvlink-3-bridge
link-domain: 2
link-optional: true
host-link: pcie-4-x16
p2p: false
power: 350 W
sources:
  - https://github.com/zhebrak/llm-cluster-simulator/blob/1db1341e7f4ff3e413018781ced42f1f7696dda3/docs/HARDWARE.md
  - second-hand
unverified: [p2p]
notes: >-
  The BF16 rate accumulates in FP32. Accumulating in FP16 doubles it to 142.3 TFLOPS, which is
  where the 142 in the simulator source comes from.
