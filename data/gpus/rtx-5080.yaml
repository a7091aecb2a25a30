name: GeForce RTX 5080
maker: NVIDIA
form: desktop
memory: 16303 MiB
marketed-memory: 16 GB
memory-bandwidth: 960 GB/s
flops: { bf16: 112.6 TFLOPS, fp8: 225.1 TFLOPS, int8: 450.2 TOPS, fp4: 900.5 TFLOPS }
link: pcie-5-x16
host-link: pcie-5-x16
p2p: false
power: 360 W
sources:
  - https://github.com/huggingface/huggingface.js/blob/fe42e68017ffc76d09922ea8f9b38a6964345710/packages/tasks/src/hardware-nvidia.ts
  - https://github.com/CYBIRD-D/How-to-Choose-your-LLM-Model-for-translation/blob/52379077acab0e1d450adb86345f9e705bb6cade/Nvidia_GPU_Specification.md
  - https://github.com/zzc0721/torch-performance-test-data
unverified: [flops.fp8, flops.int8, flops.fp4, host-link, link, p2p]
notes: >-
  The rates are computed: BF16 is twice the shader FP32 rate, and the others keep the RTX 5090's
  ratios. A BF16 matrix product was measured at 102.9 TFLOPS. Memory is the driver's reading in
  users' published logs.
