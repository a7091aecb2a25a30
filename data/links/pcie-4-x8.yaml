name: PCIe 4.0 x8
kind: pcie
bandwidth: 15.75 GB/s
both-directions: 31.5 GB/s
ring-step-small: 1 us
ring-step-large: 5.7 us
sources:
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md
  - https://github.com/NVIDIA/nccl/blob/5067397c2676d5aed50042fc39e5c8ee96eb0027/src/graph/tuning.cc
notes: >-
  Half the lanes of PCIe 4.0 x16.
