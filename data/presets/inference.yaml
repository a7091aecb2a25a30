desktop: { model: qwen3.5-27b, weights: q4_k_m, gpu: rtx-4090 }
offload: { model: gpt-oss-120b, gpu: rtx-3090, host-memory: 64 GB }
mac: { model: qwen3.5-35b-a3b, weights: q4_k_m, gpu: m4-max }
chat:
  { model: qwen3.5-122b-a10b, weights: fp8, gpu: h200-sxm, gpus: 2, concurrency: 64,
    input-tokens: 2000, output-tokens: 500 }
experts:
  { model: deepseek-v3.2, gpu: b200, gpus: 8, concurrency: 128, input-tokens: 4000 }
