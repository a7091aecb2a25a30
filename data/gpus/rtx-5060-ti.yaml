name: GeForce RTX 5060 Ti 16GB
maker: NVIDIA
form: desktop
memory: 16311 MiB
marketed-memory: 16 GB
memory-bandwidth: 448 GB/s
flops: { bf16: 47.4 TFLOPS, fp8: 94.8 TFLOPS, int8: 189.6 TOPS, fp4: 379.2 TFLOPS }
link: pcie-5-x8
host-link: pcie-5-x8
p2p: false
power: 180 W
sources:
  - https://github.com/huggingface/huggingface.js/blob/fe42e68017ffc76d09922ea8f9b38a6964345710/packages/tasks/src/hardware-nvidia.ts
  - https://github.com/CYBIRD-D/How-to-Choose-your-LLM-Model-for-translation/blob/52379077acab0e1d450adb86345f9e705bb6cade/Nvidia_GPU_Specification.md
  - https://github.com/zzc0721/torch-performance-test-data/issues/135
unverified: [flops.fp8, flops.int8, flops.fp4, host-link, link, p2p]
notes: >-
  The rates are computed: BF16 is twice the shader FP32 rate, and the others keep the RTX 5090's
  ratios. BF16 matrix products were measured at 47.4 to 50.2 TFLOPS. There is an 8 GB version too.
  Memory is the driver's reading in users' published logs.
