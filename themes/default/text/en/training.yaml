calculator.training.about: See whether training or fine-tuning fits your GPUs, how fast it runs, and its days, energy and cost.
summary.training-fits: "It fits: each GPU needs {0} of its usable {1}, and at about {2} the job takes {3}."
summary.training-no-room: "It does not fit: each GPU needs {0} and can use {1}; try more GPUs, a higher ZeRO stage, offload or LoRA."
summary.automatic-layout: "{0} Automatic layout on {1} GPUs: {2}."
summary.own-layout: "{0} Layout on {1} GPUs: {2}."
note.baseline-on-paper: "The job would not fit on the {0} GPUs of the scaling baseline, so that speed exists only on paper."
note.layout-chosen: "The layout was chosen for fit, then speed. Give TP, PP, CP, EP or ZeRO to set your own."
note.recompute-chosen: Recomputation was turned on to save memory.
note.loss-chunked: The loss is computed in chunks to save memory.
note.tight-fit: The margin is within the estimate's error, so the job may still run out of memory.
note.uneven-batch: The global batch is not a multiple of {0}, so some GPUs idle. A batch of {1} takes as long.
note.no-energy: "{0} has no published power, so there is no energy figure."
error.accumulation: this makes a global batch of {0}, not {1}; leave out one of the two

choice.method.full: All parameters
choice.method.lora: LoRA
choice.method.qlora: QLoRA
name.precision: Precision
name.seq-len: Sequence length
name.micro-batch: Micro-batch
name.global-batch: Global batch
help.global-batch: Sequences in one step, over all replicas.
name.accumulation: Gradient accumulation
help.accumulation: Micro-batches in a step; give this or the global batch.
name.lora-rank: LoRA rank
name.vpp: Chunks per stage
help.vpp: Above 1, the pipeline is interleaved.
name.cp: Context parallelism
name.zero: ZeRO stage
help.zero: "1 shards the optimizer, 2 the gradients too, 3 the weights too (FSDP)."
name.sequence-parallel: Sequence parallelism
name.framework: Framework
choice.framework.megatron: Megatron, NeMo
choice.framework.fsdp: PyTorch FSDP
choice.framework.deepspeed: DeepSpeed
choice.framework.transformers: Transformers
choice.framework.maxtext: MaxText
name.optimizer: Optimizer
choice.optimizer.adam: Adam (FP32)
choice.optimizer.adam-bf16: Adam (BF16)
choice.optimizer.adam-8bit: Adam (INT8)
choice.optimizer.adafactor: Adafactor
choice.optimizer.sgd: SGD
choice.optimizer.muon: Muon
name.offload: CPU offload
choice.offload.none: None
choice.offload.optimizer: Optimizer
choice.offload.parameters: Optimizer and weights
name.recompute: Recomputation
choice.recompute.none: None
choice.recompute.selective: Selective
choice.recompute.full: Full
name.flash-attention: FlashAttention
name.chunked-loss: Loss in chunks

name.tokens-per-second-per-gpu: Speed per GPU
name.tokens-per-second: Total speed
name.samples-per-second: Sequences per second
name.mfu: Share of dense peak (MFU)
name.flops-per-gpu: Useful arithmetic per GPU
name.duration: Duration
name.energy: GPU energy at rated power
name.communication-time: Exposed communication
name.bubble-time: Pipeline bubble
name.dp-time: Exchanges between replicas
name.scaling-efficiency: Scaling efficiency
name.baseline-gpus: GPUs of the baseline
name.baseline-rate: Baseline speed per GPU
name.weak-scaling: Scaling with more replicas
name.gradients-per-gpu: Gradients per GPU
name.optimizer-per-gpu: Optimizer per GPU
name.buffers-per-gpu: Exchange buffers
name.host-memory-per-gpu: Host memory per GPU
name.model-state: Whole model state
name.trainable-parameters: Trainable parameters
name.micro-batches: Micro-batches per step
name.batch-tokens: Tokens per step

name.micro-tokens: Tokens per micro-batch
name.stage-layers: Layers per stage
name.common-parameters: Layer parameters without experts
name.gpu-layers: Layer parameters per GPU
name.gpu-experts: Expert parameters per GPU
name.weight-copies: GPUs with the same weights
name.kv-width: Key and value width
name.inner-width: Inner width of a layer
name.layer-width: Values per token and layer
name.adapter-width: Adapter parameters per rank
name.logits: Logits
name.gradient-bytes: Size of a gradient
name.optimizer-bytes: Optimizer state per parameter
name.kept-activations: Kept per micro-batch
name.in-flight: Micro-batches under way
name.training-flop: Training arithmetic per token
name.product-time: Matrix products
name.traffic-time: Memory traffic
name.loss-time: Output table and loss
name.micro-batch-time: Time per micro-batch
name.optimizer-time: Weight update
name.tp-wait: Wait for TP
name.cp-wait: Wait for CP
name.ep-wait: Wait for EP
name.pp-wait: Wait for PP
name.dp-wait: Wait for replicas
name.offload-wait: Copies to and from the host

name.kilowatt-rate: Arithmetic per kilowatt
name.usual-power: Assumed power
name.rate-per-row: Rate limit per matrix row
name.expert-slowdown: Slowdown of experts
name.rocm-slowdown: Slowdown on ROCm
name.softmax-rate: Softmax limit, tuned kernels
name.stock-softmax-rate: Softmax limit, stock kernels
name.score-traffic: Traffic per attention score
name.fused-traffic: Traffic per value, tuned kernels
name.stock-traffic: Traffic per value, stock kernels
name.cast-traffic: Traffic per cast
name.weight-traffic: Traffic per weight
name.unpack-traffic: Traffic to unpack a weight
name.logit-traffic: Traffic per logit
name.kernel-latency: Latency per layer and pass
name.host-pass-time: Launch time per layer and pass
name.step-overhead: Fixed time per step
name.exchange-exposed: Exposed share in layers
name.hop-exposed: Exposed share between stages
name.shard-exposed: Exposed share of ZeRO
name.gradient-exposed: Exposed share of gradients
name.job-network-share: Network speed under load
name.job-pcie-share: PCIe speed under load
name.straggler-share: Wait for the slowest GPU
name.update-passes: Memory passes per update
name.host-update-rate: Update speed on the CPU
name.activation-bytes: Memory per value
name.selective-share: Share of activations kept
name.narrow-share: Share left in 8 bits
name.logit-bytes: Memory per logit
name.bucket-bytes: Buffer per gradient
name.context-memory: Driver and kernels
name.group-memory: Memory per communicator
name.allocator-slack: Allocator's spare share
