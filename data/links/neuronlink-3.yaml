name: NeuronLink 3 (Trainium2)
kind: neuronlink
topology: torus
bandwidth: 512 GB/s
both-directions: 1024 GB/s
links: 4
sources:
  - https://github.com/stas00/ml-engineering/blob/744d01e18b79512572f64a6bbd8b5f4a725203a7/network/README.md
notes: >-
  Each chip has four neighbours, at 128 GB/s each.
