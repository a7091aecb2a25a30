calculator.inference.about: "모델이 GPU에 들어가는지, 얼마나 빨리 답하는지, 100만 토큰에 얼마가 드는지 계산합니다."
summary.inference-fits: "들어갑니다. GPU마다 사용 가능한 {1} 중 {0}만큼 쓰며, 동시 요청 {2}개일 때 요청당 약 {3}입니다."
summary.inference-too-many: "들어가지 않습니다. GPU마다 필요한 양은 {0}, 사용 가능한 양은 {1}이며 동시 요청은 {2}개까지 가능합니다."
summary.inference-no-room: "들어가지 않습니다. GPU마다 필요한 양은 {0}, 사용 가능한 양은 {1}이며 요청 하나도 처리할 수 없습니다."
note.latent-cache-copied: "잠재 캐시는 나눌 수 없어 텐서 그룹의 모든 GPU가 전체를 보관합니다. 데이터 병렬 어텐션(tp 1과 전문가 병렬)을 쓰면 중복을 피할 수 있습니다."
note.kv-heads-copied: "GPU {1}개에 KV 헤드는 {0}개뿐이어서 각 GPU가 헤드 하나를 통째로 보관하고 캐시가 중복됩니다."
note.fp8-blocks: "GPU 하나가 맡는 전문가의 폭({0})이 {1}의 배수가 아닙니다. 블록 스케일을 쓰는 FP8 체크포인트는 이대로 로드되지 않으니 전문가 병렬을 늘리세요."

name.input-tokens: "입력 토큰 수"
name.output-tokens: "출력 토큰 수"
name.concurrency: "동시 요청 수"
help.concurrency: "전체 배포 기준. max는 메모리에 들어가는 최대 수."
name.prefix-hit-rate: "프리픽스 캐시 적중률"
help.prefix-hit-rate: "프롬프트 중 이미 캐시된 비율. 시간은 줄지만 메모리는 전부 계산합니다."
name.engine: "엔진"
choice.vllm: vLLM
choice.sglang: SGLang
choice.trtllm: TensorRT-LLM
name.draft-tokens: "드래프트 토큰 수"
help.draft-tokens: "추측 디코딩으로 미리 만드는 토큰 수. 0이면 끕니다."
name.draft-acceptance: "드래프트 수락률"
help.draft-acceptance: "드래프트 토큰 하나가 수락될 확률."
name.draft-cost: "드래프트 토큰 비용"
help.draft-cost: "모델 한 스텝 대비 시간 비율."

name.ttft: "첫 토큰까지의 시간"
name.tpot: "출력 토큰당 시간"
name.tpot-floor: "메모리 대역폭 기준 하한"
name.request-time: "전체 응답 시간"
name.tokens-per-second-per-user: "사용자당 속도"
name.output-tokens-per-second: "전체 처리량"
name.cost-per-million-tokens: "출력 100만 토큰당 비용"
name.max-concurrency: "최대 동시 요청 수"
name.kv-per-gpu: "GPU당 KV 캐시"
name.experts-read: "레이어당 읽는 전문가 수"
name.prefill: "프리필"
name.decode: "디코드"
name.kv-room: "캐시용 여유 공간"
name.kv-per-request: "요청·GPU당 캐시"
name.stage-batch: "스테이지당 요청 수"
name.stage-hop: "스테이지 간 전송"
name.busy-replicas: "전문가를 공유하는 복제본 수"
name.mean-context: "평균 컨텍스트"
name.new-input-tokens: "캐시되지 않은 입력 토큰"
name.checked-tokens: "스텝당 검증 토큰 수"
name.all-reduces: "패스당 all-reduce 횟수"
name.layer-bytes: "읽는 레이어 가중치"
name.layer-reading: "레이어 가중치 읽기"
name.layer-computing: "레이어 연산"
name.expert-bytes: "읽는 전문가 가중치"
name.expert-reading: "전문가 읽기"
name.expert-computing: "전문가 연산"
name.expert-time: "전문가 시간"
name.kv-bytes: "읽는 캐시"
name.kv-reading: "캐시 읽기"
name.attention-computing: "어텐션 연산"
name.vector-time: "정규화와 덧셈"
name.fixed-time: "패스당 고정 시간"
name.host-time: "샘플링"
name.token-time: "프리필을 뺀 토큰당 시간"
name.prompt-time: "프롬프트 하나가 더하는 시간"
name.other-prompts: "다른 요청의 프리필"
name.cycle-time: "요청 한 주기의 시간"
name.read-rate: "실효 메모리 대역폭"
name.read-efficiency: "메모리 효율"
name.kv-read-efficiency: "캐시 읽기 효율"
name.compute-efficiency: "연산 효율"
name.expert-efficiency: "전문가의 상대 효율"
name.attention-efficiency: "어텐션 효율"
name.exposed-share: "노출 비율"
name.vector-traffic: "은닉값당 전송량"
name.layer-latency: "레이어당 지연"
name.sampling-time: "토큰당 샘플링 시간"
name.host-layer-time: "레이어당 실행 준비 시간"
name.prefill-chunk: "프리필 청크"
choice.llama.cpp: llama.cpp
name.tile-time: 타일 하나의 연산
name.prompt-passes: 프롬프트 전용 패스 수
name.unpacking-cost: 가중치당 언패킹 비용
name.half-speed-flops: 효율이 절반이 되는 피크 성능
name.unpacked-efficiency: 언패킹 시 효율
name.tile-rows: 타일당 행 수
name.expert-padding: 전문가당 빈 행 수
name.routing-traffic: 라우팅 값당 트래픽
name.latent-latency: 잠재 어텐션의 레이어당 지연
name.step-latency: 스텝당 지연
name.intake-time: 요청 접수 시간
name.gathering-steps: 프롬프트를 모으는 스텝 수
name.compiled-share: 컴파일 후 실행 준비 시간 비율
error.engine-device: "{0}은(는) {1}에서 실행되지 않습니다. 실행되는 엔진: {2}."
error.engine-format: "llama.cpp는 {0}을(를) 읽을 수 없습니다. {1} 같은 GGUF 형식을 고르세요."
note.unified-memory: "{0}은(는) 메모리 {1} GiB를 시스템과 함께 씁니다. 용량이 다르면 GPU 메모리에 입력하세요."
name.chunks: "프롬프트 청크 수"
name.large-chunk: "큰 청크"
name.vector-work: "가중치당 연산"
name.k-quant-work: "K 양자화 가중치당 연산"
name.int8-efficiency: "INT8 효율"
name.rocm-efficiency: "ROCm 효율"
name.metal-efficiency: "Metal 효율"
name.attention-share: "어텐션의 상대 효율"
name.metal-attention-efficiency: "Metal 어텐션 효율"
name.state-latency: "순환 레이어당 지연 시간"
name.metal-delay: "CUDA 대비 Metal 지연 시간"
name.most-shader-flops: "셰이더 성능 상한"
name.wide-bus-share: 초과 대역폭 활용률
name.filled-bandwidth: 커널이 채우는 대역폭
summary.in-format: "{0} 가중치는 {1} 형식으로 가정했습니다."
note.no-screen: "남는 메모리가 1 GiB 미만이라 화면 출력도 맡는 카드라면 부족할 수 있습니다."
note.too-many-slots: "llama.cpp 서버 하나는 동시에 요청 {0}개까지만 처리하며 나머지는 대기합니다."
