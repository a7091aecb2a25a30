serving:
  { model: gemma-4-31b, weights: fp8, gpu: h200-sxm, gpus: 1, claim: 200 tokens/s,
    claim-of: tokens-per-second-per-user }
training:
  { workload: training, model: gemma-4-31b, gpu: h100-sxm, gpus: 64, claim: 120000 tokens/s }
collective: { workload: collective, gpu: h100-sxm, gpus: 8, size: 8 GB, claim: 900 GB/s }
