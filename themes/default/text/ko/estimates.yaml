# What calculators of several downloads show: their titles, and shared figures and steps.
calculator.inference: "추론"
name.cost-per-hour: "시간당 비용"
name.memory-per-gpu: "GPU당 메모리"
name.weights-per-gpu: "GPU당 가중치"
name.activations-per-gpu: "GPU당 활성값"
name.runtime-memory: "런타임 오버헤드"
name.peak-flops: "피크 연산 성능"
name.memory-limit: "사용 가능한 메모리"
name.batch: "복제본당 요청 수"
name.stage-share: "가장 큰 스테이지의 레이어 비율"
name.expert-group: "전문가를 나눠 맡는 GPU 수"
name.tokens-per-step: "스텝당 얻는 토큰 수"
name.message-size: "메시지 크기"
name.exchange-time: "GPU 간 통신"
name.layer-time: "레이어 시간"
name.attention-flop: "어텐션 연산량"
name.attention-time: "어텐션 시간"
name.gpu-time: "패스 한 번"
name.compute-rate: "실효 연산 성능"
name.routing-latency: "레이어당 라우팅 지연"
name.engine-latency-share: "NCCL 대비 엔진 지연"
name.rocm-share: CUDA 대비 ROCm
calculator.training: 학습
name.tokens: 학습 토큰 수
name.cost: 비용
name.nodes: 노드 수
