qlora:
  { model: qwen3.5-9b, method: qlora, gpu: rtx-4090, gpus: 1, seq-len: 2048, global-batch: 16,
    tokens: 50M }
fine-tune:
  { model: gemma-4-31b, gpu: h200-sxm, gpus: 64, zero: 3, global-batch: 128, tokens: 1B }
pre-train:
  { model: deepseek-v3.2, gpu: b200, gpus: 2048, global-batch: 8192, tokens: 15T }
