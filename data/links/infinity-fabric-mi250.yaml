name: Infinity Fabric (MI250X)
kind: infinity-fabric
topology: mesh
bandwidth: 350 GB/s
both-directions: 700 GB/s
links: 7
sources:
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md
notes: >-
  Each link carries 50 GB/s.
