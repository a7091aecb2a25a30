name: UnifiedBus (Ascend 910C)
kind: unified-bus
bandwidth: 392 GB/s
both-directions: 784 GB/s
sources:
  - second-hand
notes: >-
  The quoted 784 GB/s is read as the sum of both directions.
