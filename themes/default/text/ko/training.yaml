calculator.training.about: 학습이나 파인튜닝이 GPU에 들어가는지, 그 속도와 기간, 전력량, 비용을 추정합니다.
summary.training-fits: 들어갑니다. GPU마다 사용 가능한 {1} 중 {0}만큼 쓰며, 속도는 약 {2}, 소요 시간은 {3}입니다.
summary.training-no-room: 들어가지 않습니다. GPU마다 필요한 양은 {0}, 사용 가능한 양은 {1}입니다. GPU 추가, 더 높은 ZeRO 단계, 오프로드, LoRA를 검토하세요.
summary.automatic-layout: "{0} GPU {1}개의 병렬화 구성(자동): {2}."
summary.own-layout: "{0} GPU {1}개의 병렬화 구성: {2}."
note.baseline-on-paper: "스케일링 기준인 GPU {0}개에는 이 작업이 들어가지 않습니다. 기준 속도는 계산상의 값입니다."
note.layout-chosen: "구성은 메모리, 속도 순으로 골랐습니다. TP, PP, CP, EP, ZeRO 중 하나라도 지정하면 자동으로 고르지 않습니다."
note.recompute-chosen: 메모리를 아끼려고 재계산을 켰습니다.
note.loss-chunked: 메모리를 아끼려고 손실을 나누어 계산합니다.
note.tight-fit: 여유가 추정 오차 이내여서 실제로는 메모리가 부족할 수 있습니다.
note.uneven-batch: "글로벌 배치가 {0}의 배수가 아니어서 일부 GPU가 쉽니다. {1}까지 늘려도 시간은 같습니다."
note.no-energy: "{0}의 소비 전력은 공개되지 않아 전력량을 계산하지 않습니다."
error.accumulation: 글로벌 배치가 맞지 않습니다(계산값 {0}, 입력값 {1}). 둘 중 하나만 지정하세요

choice.method.full: 전체 파라미터
choice.method.lora: LoRA
choice.method.qlora: QLoRA
name.precision: 연산 정밀도
name.seq-len: 시퀀스 길이
name.micro-batch: 마이크로 배치
name.global-batch: 글로벌 배치
help.global-batch: 모든 복제본을 합한 스텝당 시퀀스 수입니다.
name.accumulation: 그래디언트 누적
help.accumulation: 스텝당 마이크로 배치 수입니다. 글로벌 배치 대신 지정합니다.
name.lora-rank: LoRA 랭크
name.vpp: 스테이지당 청크 수
help.vpp: "2 이상이면 인터리빙 방식입니다."
name.cp: 컨텍스트 병렬
name.zero: ZeRO 단계
help.zero: "1단계는 옵티마이저, 2단계는 그래디언트까지, 3단계는 가중치까지 나눕니다(FSDP)."
name.sequence-parallel: 시퀀스 병렬
name.framework: 프레임워크
choice.framework.megatron: Megatron, NeMo
choice.framework.fsdp: PyTorch FSDP
choice.framework.deepspeed: DeepSpeed
choice.framework.transformers: Transformers
choice.framework.maxtext: MaxText
name.optimizer: 옵티마이저
choice.optimizer.adam: Adam (FP32)
choice.optimizer.adam-bf16: Adam (BF16)
choice.optimizer.adam-8bit: Adam (INT8)
choice.optimizer.adafactor: Adafactor
choice.optimizer.sgd: SGD
choice.optimizer.muon: Muon
name.offload: CPU 오프로드
choice.offload.none: 없음
choice.offload.optimizer: 옵티마이저
choice.offload.parameters: 옵티마이저와 가중치
name.recompute: 재계산
choice.recompute.none: 없음
choice.recompute.selective: 선택적
choice.recompute.full: 전체
name.flash-attention: FlashAttention
name.chunked-loss: 손실 분할 계산

name.tokens-per-second-per-gpu: GPU당 속도
name.tokens-per-second: 전체 속도
name.samples-per-second: 초당 시퀀스 수
name.mfu: 밀집 피크 대비 비율(MFU)
name.flops-per-gpu: GPU당 유효 연산 성능
name.duration: 소요 시간
name.energy: GPU 전력량(정격)
name.communication-time: 가려지지 않은 통신
name.bubble-time: 파이프라인 버블
name.dp-time: 복제본 간 통신
name.scaling-efficiency: 확장 효율
name.baseline-gpus: 기준 구성의 GPU 수
name.baseline-rate: 기준 GPU당 속도
name.weak-scaling: 복제본 수에 따른 확장
name.gradients-per-gpu: GPU당 그래디언트
name.optimizer-per-gpu: GPU당 옵티마이저
name.buffers-per-gpu: 통신 버퍼
name.host-memory-per-gpu: GPU당 호스트 메모리
name.model-state: 전체 모델 상태
name.trainable-parameters: 학습 파라미터 수
name.micro-batches: 스텝당 마이크로 배치 수
name.batch-tokens: 스텝당 토큰 수

name.micro-tokens: 마이크로 배치 토큰 수
name.stage-layers: 스테이지당 레이어 수
name.common-parameters: 전문가를 뺀 레이어 파라미터
name.gpu-layers: GPU당 레이어 파라미터
name.gpu-experts: GPU당 전문가 파라미터
name.weight-copies: 가중치가 같은 GPU 수
name.kv-width: 키와 값의 폭
name.inner-width: 레이어 내부 폭
name.layer-width: 토큰·레이어당 값 개수
name.adapter-width: 랭크당 어댑터 파라미터
name.logits: 로짓 수
name.gradient-bytes: 그래디언트 하나의 크기
name.optimizer-bytes: 파라미터당 옵티마이저 상태
name.kept-activations: 마이크로 배치당 보관량
name.in-flight: 처리 중인 마이크로 배치 수
name.training-flop: 토큰당 학습 연산량
name.product-time: 행렬 곱
name.traffic-time: 메모리 전송
name.loss-time: 출력층과 손실
name.micro-batch-time: 마이크로 배치 시간
name.optimizer-time: 가중치 갱신
name.tp-wait: TP 대기
name.cp-wait: CP 대기
name.ep-wait: EP 대기
name.pp-wait: PP 대기
name.dp-wait: 복제본 대기
name.offload-wait: 호스트와의 복사

name.kilowatt-rate: kW당 연산 성능
name.usual-power: 가정한 전력
name.rate-per-row: 행렬 행당 속도 한계
name.expert-slowdown: 전문가 감속 비율
name.rocm-slowdown: ROCm 감속 비율
name.softmax-rate: softmax 한계(전용 커널)
name.stock-softmax-rate: softmax 한계(기본 커널)
name.score-traffic: 어텐션 점수당 전송량
name.fused-traffic: 값당 전송량(전용 커널)
name.stock-traffic: 값당 전송량(기본 커널)
name.cast-traffic: 형 변환 전송량
name.weight-traffic: 가중치당 전송량
name.unpack-traffic: 가중치 언패킹 전송량
name.logit-traffic: 로짓당 전송량
name.kernel-latency: 레이어·패스당 지연
name.host-pass-time: 레이어·패스당 실행 준비 시간
name.step-overhead: 스텝당 고정 시간
name.exchange-exposed: 레이어 통신 노출 비율
name.hop-exposed: 스테이지 간 통신 노출 비율
name.shard-exposed: ZeRO 통신 노출 비율
name.gradient-exposed: 그래디언트 통신 노출 비율
name.job-network-share: 부하 시 네트워크 속도 비율
name.job-pcie-share: 부하 시 PCIe 속도 비율
name.straggler-share: 가장 느린 GPU 대기
name.update-passes: 갱신당 메모리 순회 횟수
name.host-update-rate: CPU 갱신 속도
name.activation-bytes: 값당 메모리
name.selective-share: 활성값 보관 비율
name.narrow-share: "8비트 보관 시 비율"
name.logit-bytes: 로짓당 메모리
name.bucket-bytes: 그래디언트당 버퍼
name.context-memory: 드라이버와 커널
name.group-memory: 커뮤니케이터 메모리
name.allocator-slack: 할당기 여유 비율
