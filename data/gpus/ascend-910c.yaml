name: Huawei Ascend 910C
maker: Huawei
memory: 128 GB
marketed-memory: 128 GB
memory-bandwidth: 3200 GB/s
flops: { bf16: 752 TFLOPS }
software: cann
link: unified-bus
link-domain: 384
link-optional: false
sources:
  - https://techpowerup.com/335749/huawei-prepares-6-nm-ascend-920c-accelerator-900-teraflops-4000-gb-s-hbm3
  - second-hand
notes: >-
  Two dies of 376 TFLOPS; 780 and 800 are quoted too. The link domain is a CloudMatrix 384. No
  driver reading was found, so memory is the marketed figure.
