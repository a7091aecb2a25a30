name: RoCE mesh (Gaudi 3)
kind: roce
topology: mesh
bandwidth: 525 GB/s
both-directions: 1050 GB/s
links: 7
sources:
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md
notes: >-
  Of a chip's 24 ports of 200 Gb/s, three lead to each of its seven peers.
