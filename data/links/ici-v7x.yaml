name: TPU7x ICI, per chip
kind: ici
topology: torus
bandwidth: 600 GB/s
both-directions: 1200 GB/s
links: 6
latency: 1 us
latency-kind: typical per hop
unverified: [topology, links, latency]
sources:
  - https://docs.cloud.google.com/tpu/docs/tpu7x
  - second-hand
notes: >-
  Google's 1200 GB/s adds the two directions. The torus and the latency are assumed to be as on
  the TPU v5p.
