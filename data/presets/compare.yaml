desktops: { model: gpt-oss-120b, a-gpu: m3-ultra, b-gpu: gb10 }
generations:
  { model: qwen3.5-122b-a10b, weights: fp8, concurrency: 32, gpus: 4,
    a-gpu: h100-sxm, b-gpu: h200-sxm, c-gpu: b200 }
vendors:
  { model: qwen3.5-122b-a10b, weights: fp8, concurrency: 32, gpus: 2, a-gpu: h200-sxm, b-gpu: mi300x }
networks:
  { workload: training, model: gemma-4-31b, gpu: h200-sxm, gpus: 64, zero: 3, global-batch: 128,
    a-network: ib-ndr, b-network: roce-100g }
