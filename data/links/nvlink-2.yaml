name: NVLink 2 (V100)
kind: nvlink
bandwidth: 150 GB/s
both-directions: 300 GB/s
ring-step-small: 0.6 us
ring-step-large: 3.4 us
sources:
  - https://github.com/zhebrak/llm-cluster-simulator/blob/1db1341e7f4ff3e413018781ced42f1f7696dda3/docs/HARDWARE.md
  - https://github.com/NVIDIA/nccl/blob/5067397c2676d5aed50042fc39e5c8ee96eb0027/src/graph/tuning.cc
notes: >-
  Calculators give any group of GPUs the whole rate, as a switch would.
