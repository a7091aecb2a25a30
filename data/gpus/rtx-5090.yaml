name: GeForce RTX 5090
maker: NVIDIA
form: desktop
memory: 32607 MiB
marketed-memory: 32 GB
memory-bandwidth: 1792 GB/s
flops: { bf16: 209.5 TFLOPS, fp8: 419 TFLOPS, int8: 838 TOPS, fp4: 1676 TFLOPS }
link: pcie-5-x16
host-link: pcie-5-x16
p2p: false
power: 575 W
sources:
  - second-hand
unverified: [p2p]
notes: >-
  Rates accumulate in FP32. Accumulating in FP16 gives 419 TFLOPS in FP16 and 838 in FP8; the FP4
  rate does not change. The card lacks NVLink.
