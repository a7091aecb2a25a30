calculator.inference.about: See whether a model fits your GPUs, how fast it answers and what a million tokens cost.
summary.inference-fits: "It fits: each GPU needs {0} of its usable {1}, and with {2} {2|request|requests} at once each gets about {3}."
summary.inference-too-many: "It does not fit: each GPU needs {0} and can use {1}, which is room for {2} {2|request|requests} at once."
summary.inference-no-room: "It does not fit: each GPU needs {0} and can use {1}, too little for even one request."
note.latent-cache-copied: A latent cache cannot be split, so every GPU of a tensor group holds all of it. Data-parallel attention (tp 1 with expert parallelism) avoids the copies.
note.kv-heads-copied: The model has {0} KV {0|head|heads} for {1} GPUs, so each GPU holds one whole head and the cache is duplicated.
note.fp8-blocks: Each GPU's slice of an expert is {0} wide, not a multiple of {1}. An FP8 checkpoint with block scales will not load this way; raise expert parallelism.

name.input-tokens: Prompt tokens
name.output-tokens: Answer tokens
name.concurrency: Concurrent requests
help.concurrency: For the whole deployment; max fills the memory.
name.prefix-hit-rate: Prefix-cache hits
help.prefix-hit-rate: The share of each prompt that is already cached. It saves time; memory is still counted in full.
name.engine: Engine
choice.vllm: vLLM
choice.sglang: SGLang
choice.trtllm: TensorRT-LLM
name.draft-tokens: Draft tokens
help.draft-tokens: Tokens guessed ahead by speculative decoding; 0 turns it off.
name.draft-acceptance: Draft acceptance
help.draft-acceptance: The chance that one drafted token is accepted.
name.draft-cost: Cost of a draft token
help.draft-cost: Its time as a share of one step of the model.

name.ttft: Time to first token
name.tpot: Time per output token
name.tpot-floor: Memory floor per token
name.request-time: Time for a whole answer
name.tokens-per-second-per-user: Speed for one user
name.output-tokens-per-second: Total throughput
name.cost-per-million-tokens: Cost per million output tokens
name.max-concurrency: Most concurrent requests
name.kv-per-gpu: KV cache per GPU
name.experts-read: Experts read per layer
name.prefill: prompt
name.decode: answer
name.kv-room: Room for the cache
name.kv-per-request: Cache per request and GPU
name.stage-batch: Requests per stage
name.stage-hop: Hop between stages
name.busy-replicas: Replicas that use the same experts
name.mean-context: Mean context
name.new-input-tokens: Uncached prompt tokens
name.checked-tokens: Tokens checked per step
name.all-reduces: All-reduces per pass
name.layer-bytes: Layer weights read
name.layer-reading: Reading layer weights
name.layer-computing: Layer arithmetic
name.expert-bytes: Expert weights read
name.expert-reading: Reading experts
name.expert-computing: Expert arithmetic
name.expert-time: Time in experts
name.kv-bytes: Cache read
name.kv-reading: Reading the cache
name.attention-computing: Attention arithmetic
name.vector-time: Norms and sums
name.fixed-time: Fixed time per pass
name.host-time: Sampling
name.token-time: Time per token without prompts
name.prompt-time: Time that one prompt adds
name.other-prompts: Other requests' prompts
name.cycle-time: Time per round of requests
name.read-rate: Usable memory bandwidth
name.read-efficiency: Memory efficiency
name.kv-read-efficiency: Memory efficiency for the cache
name.compute-efficiency: Arithmetic efficiency
name.expert-efficiency: Relative efficiency of experts
name.attention-efficiency: Attention efficiency
name.exposed-share: Share not overlapped
name.vector-traffic: Traffic per hidden value
name.layer-latency: Latency per layer
name.sampling-time: Sampling time per token
name.host-layer-time: Launch time per layer
name.prefill-chunk: Prompt chunk
choice.llama.cpp: llama.cpp
name.tile-time: Arithmetic of one tile
name.prompt-passes: Passes for prompts alone
name.unpacking-cost: Unpacking per weight
name.half-speed-flops: Peak that halves efficiency
name.unpacked-efficiency: Efficiency with unpacking
name.tile-rows: Rows per tile
name.expert-padding: Empty rows per expert
name.routing-traffic: Traffic per routed value
name.latent-latency: Latent attention's latency per layer
name.step-latency: Latency per step
name.intake-time: Taking in a request
name.gathering-steps: Steps that gather prompts
name.compiled-share: Launch time when compiled
error.engine-device: "{0} does not run on {1}. These engines do: {2}."
error.engine-format: "llama.cpp cannot load {0}. Choose a GGUF format, such as {1}."
note.unified-memory: "{0} shares its {1} GiB with the system. For another size, set the GPU memory."
name.chunks: "Prompt chunks"
name.large-chunk: "Large prompt chunk"
name.vector-work: "Operations per weight"
name.k-quant-work: "Operations per K-quant weight"
name.int8-efficiency: "Efficiency in INT8"
name.rocm-efficiency: "Efficiency on ROCm"
name.metal-efficiency: "Efficiency on Metal"
name.attention-share: "Relative efficiency of attention"
name.metal-attention-efficiency: "Attention efficiency on Metal"
name.state-latency: "Latency per recurrent layer"
name.metal-delay: "Metal's latency against CUDA's"
name.most-shader-flops: "Highest shader peak"
name.wide-bus-share: Use of further bandwidth
name.filled-bandwidth: Bandwidth that kernels fill
summary.in-format: "{0} The weights are taken to be in {1}."
note.no-screen: "Under 1 GiB stays free, which may be too little if the card also drives a screen."
note.too-many-slots: "One llama.cpp server runs at most {0} requests at once; the rest would wait."
