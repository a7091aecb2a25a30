# What calculators of several downloads show: their titles, and shared figures and steps.
calculator.inference: "推論"
name.cost-per-hour: "1時間の費用"
name.memory-per-gpu: "GPU あたりのメモリ"
name.weights-per-gpu: "GPU あたりの重み"
name.activations-per-gpu: "GPU あたりのアクティベーション"
name.runtime-memory: "ランタイムのオーバーヘッド"
name.peak-flops: "ピーク演算性能"
name.memory-limit: "使用可能なメモリ"
name.batch: "レプリカあたりのリクエスト数"
name.stage-share: "最大のステージが持つ層の割合"
name.expert-group: "エキスパートを分担する GPU 数"
name.tokens-per-step: "1ステップで得るトークン数"
name.message-size: "メッセージサイズ"
name.exchange-time: "GPU 間の通信"
name.layer-time: "層の時間"
name.attention-flop: "アテンションの演算量"
name.attention-time: "アテンションの時間"
name.gpu-time: "1パスの時間"
name.compute-rate: "実効演算性能"
name.routing-latency: "層あたりのルーティング時間"
name.engine-latency-share: "NCCL に対するエンジンのレイテンシ"
name.rocm-share: ROCm の対 CUDA 比
calculator.training: 学習
name.tokens: 学習トークン数
name.cost: 費用
name.nodes: ノード数
