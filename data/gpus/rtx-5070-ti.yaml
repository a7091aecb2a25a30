name: GeForce RTX 5070 Ti
maker: NVIDIA
form: desktop
memory: 16303 MiB
marketed-memory: 16 GB
memory-bandwidth: 896 GB/s
flops: { bf16: 87.9 TFLOPS, fp8: 175.8 TFLOPS, int8: 351.5 TOPS, fp4: 703 TFLOPS }
link: pcie-5-x16
host-link: pcie-5-x16
p2p: false
power: 300 W
sources:
  - https://github.com/huggingface/huggingface.js/blob/fe42e68017ffc76d09922ea8f9b38a6964345710/packages/tasks/src/hardware-nvidia.ts
  - https://github.com/CYBIRD-D/How-to-Choose-your-LLM-Model-for-translation/blob/52379077acab0e1d450adb86345f9e705bb6cade/Nvidia_GPU_Specification.md
  - https://github.com/zzc0721/torch-performance-test-data/issues/172
unverified: [flops.fp8, flops.int8, flops.fp4, host-link, link, p2p]
notes: >-
  The rates are computed: BF16 is twice the shader FP32 rate, and the others keep the RTX 5090's
  ratios. BF16 matrix products were measured at 85 to 99 TFLOPS, as cards boost past the rated
  clock. Memory is the driver's reading in users' published logs.
