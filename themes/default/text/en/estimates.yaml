# What calculators of several downloads show: their titles, and shared figures and steps.
calculator.inference: Inference
name.cost-per-hour: Cost per hour
name.memory-per-gpu: Memory per GPU
name.weights-per-gpu: Weights per GPU
name.activations-per-gpu: Activations per GPU
name.runtime-memory: Runtime overhead
name.peak-flops: Peak arithmetic rate
name.memory-limit: Usable memory
name.batch: Requests per replica
name.stage-share: Fullest stage's share of layers
name.expert-group: GPUs that share the experts
name.tokens-per-step: Tokens gained per step
name.message-size: Message size
name.exchange-time: Exchanges between GPUs
name.layer-time: Time in layers
name.attention-flop: Attention operations
name.attention-time: Time in attention
name.gpu-time: One pass
name.compute-rate: Usable arithmetic rate
name.routing-latency: Routing latency per layer
name.engine-latency-share: Engine's latency against NCCL's
name.rocm-share: ROCm against CUDA
calculator.training: Training
name.tokens: Training tokens
name.cost: Cost
name.nodes: Nodes
