notes: >-
  A constant with a spread is fitted by `clusterbook accuracy --refit --only inference`, which also
  writes the ranges. The others are assumptions.
constants:
  read-efficiency: { value: 0.906, start: 0.9, spread: 1.08, max: 1, meaning: Share of peak memory bandwidth reached while reading weights }
  kv-read-efficiency: { value: 0.905, start: 0.85, spread: 1.15, max: 1, meaning: Share of peak memory bandwidth reached while reading the KV cache }
  unpacking-cost: { value: 0.162 B, start: 0.1 B, spread: 2, meaning: "Work of widening one low-bit weight, as bytes read in the same time" }
  compute-efficiency: { value: 0.722, start: 0.78, spread: 1.15, max: 1, meaning: Share of peak FLOPS reached by large matrix products on a slow GPU }
  half-speed-flops: { value: 13.6 PFLOPS, start: 15 PFLOPS, spread: 2, meaning: Peak at which power limits and data movement would halve that share }
  unpacked-efficiency: { value: 0.615, start: 0.7, spread: 1.3, max: 1, meaning: Speed of products that widen their weights against plain BF16 ones }
  expert-efficiency: { value: 0.547, start: 0.7, spread: 1.5, max: 1, meaning: Speed of vLLM's and SGLang's expert kernels against one large product }
  attention-efficiency: { value: 0.415, start: 0.5, spread: 1.4, max: 1, meaning: Share of peak BF16 FLOPS reached by attention }
  exposed-share: { value: 0.286, start: 0.3, spread: 1.8, max: 1, meaning: Share of the shorter of reading and computing that the longer does not hide }
  tile-rows: { value: 68.1, start: 64, spread: 1.4, meaning: Rows that a matrix kernel computes even for one token }
  expert-padding: { value: 23.3, start: 32, spread: 2, meaning: Empty rows in the last tile of each expert }
  vector-traffic: { value: 26.4 B, start: 30 B, spread: 1.6, meaning: "Bytes moved by norms, sums and rescaling for each hidden value in each layer" }
  routing-traffic: { value: 18.5 B, start: 12 B, spread: 1.8, meaning: Bytes moved for each hidden value that goes to an expert and back }
  layer-latency: { value: 58.2 µs, start: 55 µs, spread: 1.5, meaning: Time for one layer's kernels to start and drain }
  routing-latency: { value: 24.1 µs, start: 30 µs, spread: 1.8, meaning: Time that choosing and gathering experts adds to a layer }
  latent-latency: { value: 25.7 µs, start: 25 µs, spread: 2, meaning: Time that latent attention's extra projections add to a layer }
  step-latency: { value: 426 µs, start: 400 µs, spread: 2, meaning: Time for the engine to plan one step and collect its result }
  sampling-time: { value: 7.72 µs, start: 15 µs, spread: 2, meaning: Time to sample and send one token }
  host-layer-time: { value: 1.53 ms, start: 1.2 ms, spread: 1.5, meaning: Time for Python to launch one layer of a prompt }
  intake-time: { value: 8.75 ms, start: 8 ms, spread: 2, meaning: Time for a Python server to take in a request and send its first token }
  gathering-steps: { value: 2.39, start: 3, spread: 2, meaning: Steps within which SGLang's new prompts share one pass }
  engine-latency-share: { value: 0.575, start: 0.7, spread: 1.5, max: 1, meaning: Latency of an engine's own all-reduce against NCCL's }
  rocm-share: { value: 0.565, start: 0.7, spread: 1.2, max: 1, meaning: "Speed of serving kernels on ROCm against those on CUDA, at the same peaks" }
  compiled-share: { value: 0.5, meaning: Launch time of vLLM's compiled layers against SGLang's }
  runtime-memory: { value: 1.5 GB, meaning: "Driver context, kernels, captured graphs and exchange buffers" }
  prefill-chunk: { value: 8192, meaning: The most prompt tokens in one pass }
  unmeasured-spread: { value: 1.25, meaning: Factor that widens each end of a range for a device with no measured run }
  unmeasured-software-spread: { value: 2, meaning: The same where no measured run has the device's software either }
ranges:
  output-tokens-per-second: { low: 0.665, high: 1.18 }
  ttft: { low: 0.862, high: 1.89 }
  tpot: { low: 0.687, high: 1.22 }
measured-gpus: [a100-sxm-80gb, b200, gb200, h100-sxm, h20, h200-sxm, l40s, mi300x, tpu-v6e]
