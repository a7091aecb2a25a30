chat: { model: qwen3.5-122b-a10b, concurrency: 64, max-tpot: 30 ms, max-ttft: 500 ms }
coding:
  { model: glm-5, concurrency: 16, input-tokens: 16000, max-tpot: 40 ms, max-ttft: 3 s }
deadline: { workload: training, model: qwen3.5-9b, tokens: 10B, deadline: 2 d }
