name: NVLink 6 (Rubin)
kind: nvlink
bandwidth: 1800 GB/s
both-directions: 3600 GB/s
ring-step-small: 0.6 us
ring-step-large: 3.4 us
sources:
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md
  - https://github.com/NVIDIA/nccl/blob/5067397c2676d5aed50042fc39e5c8ee96eb0027/src/graph/tuning.cc
notes: >-
  The rate was announced by August 2026. The ring steps are NCCL's for earlier generations.
