quantised: { model: gemma-4-31b, weights: q4_k_m, context: 8K }
long-context: { model: qwen3.5-27b, context: 256K }
experts: { model: deepseek-v4-flash, context: 128K }
