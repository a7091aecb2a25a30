name: Huawei Ascend 910B (910B2)
maker: Huawei
memory: 64 GB
marketed-memory: 64 GB
memory-bandwidth: 1600 GB/s
flops: { bf16: 376 TFLOPS }
software: cann
sources:
  - https://github.com/zzc0721/torch-performance-test-data
  - second-hand
notes: >-
  Sources disagree and bins differ, from 256 to 376 TFLOPS and from 310 to 400 W. A BF16 matrix
  product was measured at 315 TFLOPS. Its link is quoted as 392 GB/s with no direction, so
  calculators assume PCIe. No driver reading was found, so memory is the marketed figure.
