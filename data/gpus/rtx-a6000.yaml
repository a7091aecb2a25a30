name: RTX A6000
maker: NVIDIA
form: desktop
memory: 49140 MiB
marketed-memory: 48 GB
memory-bandwidth: 768 GB/s
flops: { bf16: 154.8 TFLOPS, int8: 309.6 TOPS }
link: nvlink-3-bridge
link-domain: 2
link-optional: true
host-link: pcie-4-x16
power: 300 W
sources:
  - https://github.com/cli99/llm-analysis/blob/d841e40aec8c84b9e76ba9cfbce67418adb172bd/llm_analysis/gpu_configs/a6000-48gb.json
  - second-hand
unverified: [host-link, power]
notes: Accumulating in FP32 costs this card no speed.
