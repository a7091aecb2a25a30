types: [solar]
like: decoder
notes: Solar Pro Preview. Its skip connections have no weights.
sources: [https://github.com/vllm-project/vllm/blob/main/vllm/model_executor/models/solar.py]
