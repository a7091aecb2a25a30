calculator.training.about: 学習やファインチューニングが GPU に収まるか、その速度、日数、電力量、費用を見積もります。
summary.training-fits: 収まります。GPU あたり使用可能な{1}のうち{0}を使い、速度は約{2}、所要時間は{3}です。
summary.training-no-room: 収まりません。GPU あたり{0}必要ですが、使えるのは{1}です。GPU の追加、上位の ZeRO ステージ、オフロード、LoRA を検討してください。
summary.automatic-layout: "{0}GPU {1}基の並列構成（自動）は {2} です。"
summary.own-layout: "{0}GPU {1}基の並列構成は {2} です。"
note.baseline-on-paper: "スケーリングの基準とする {0} GPU にはこのジョブが収まりません。基準の速度は計算上の値です。"
note.layout-chosen: "構成はメモリ、次いで速度を基準に選びました。TP、PP、CP、EP、ZeRO のいずれかを指定すると自動選択は行いません。"
note.recompute-chosen: メモリ節約のため再計算を有効にしました。
note.loss-chunked: メモリ節約のため損失を分割して計算します。
note.tight-fit: 余裕が推定誤差の範囲内のため、実際にはメモリが不足することがあります。
note.uneven-batch: グローバルバッチが{0}の倍数でないため、一部の GPU が待機します。{1}にしても時間は同じです。
note.no-energy: "{0} は消費電力が非公開のため、電力量は求められません。"
error.accumulation: グローバルバッチが{1}ではなく{0}になります。どちらか一方だけを指定してください

choice.method.full: 全パラメータ
choice.method.lora: LoRA
choice.method.qlora: QLoRA
name.precision: 演算精度
name.seq-len: 系列長
name.micro-batch: マイクロバッチ
name.global-batch: グローバルバッチ
help.global-batch: 全レプリカ合計の1ステップの系列数です。
name.accumulation: 勾配累積
help.accumulation: "1ステップのマイクロバッチ数です。グローバルバッチの代わりに指定します。"
name.lora-rank: LoRA ランク
name.vpp: ステージあたりのチャンク数
help.vpp: "2以上でインターリーブ方式になります。"
name.cp: コンテキスト並列
name.zero: ZeRO ステージ
help.zero: "1はオプティマイザ、2は勾配も、3は重みも分割します（FSDP）。"
name.sequence-parallel: シーケンス並列
name.framework: フレームワーク
choice.framework.megatron: Megatron, NeMo
choice.framework.fsdp: PyTorch FSDP
choice.framework.deepspeed: DeepSpeed
choice.framework.transformers: Transformers
choice.framework.maxtext: MaxText
name.optimizer: オプティマイザ
choice.optimizer.adam: Adam (FP32)
choice.optimizer.adam-bf16: Adam (BF16)
choice.optimizer.adam-8bit: Adam (INT8)
choice.optimizer.adafactor: Adafactor
choice.optimizer.sgd: SGD
choice.optimizer.muon: Muon
name.offload: CPU オフロード
choice.offload.none: なし
choice.offload.optimizer: オプティマイザ
choice.offload.parameters: オプティマイザと重み
name.recompute: 再計算
choice.recompute.none: なし
choice.recompute.selective: 選択的
choice.recompute.full: 全体
name.flash-attention: FlashAttention
name.chunked-loss: 損失の分割計算

name.tokens-per-second-per-gpu: GPU あたりの速度
name.tokens-per-second: 全体の速度
name.samples-per-second: 毎秒の系列数
name.mfu: 密行列ピーク比（MFU）
name.flops-per-gpu: GPU あたりの有効演算性能
name.duration: 所要時間
name.energy: GPU の電力量（定格）
name.communication-time: 隠蔽されない通信
name.bubble-time: パイプラインバブル
name.dp-time: レプリカ間の通信
name.scaling-efficiency: スケーリング効率
name.baseline-gpus: 基準構成の GPU 数
name.baseline-rate: 基準の GPU あたりの速度
name.weak-scaling: レプリカ数によるスケーリング
name.gradients-per-gpu: GPU あたりの勾配
name.optimizer-per-gpu: GPU あたりのオプティマイザ
name.buffers-per-gpu: 通信バッファ
name.host-memory-per-gpu: GPU あたりのホストメモリ
name.model-state: モデル状態の合計
name.trainable-parameters: 学習対象パラメータ数
name.micro-batches: ステップあたりのマイクロバッチ数
name.batch-tokens: ステップあたりのトークン数

name.micro-tokens: マイクロバッチのトークン数
name.stage-layers: ステージの層数
name.common-parameters: エキスパート以外の層パラメータ
name.gpu-layers: GPU あたりの層パラメータ
name.gpu-experts: GPU あたりのエキスパートパラメータ
name.weight-copies: 同じ重みを持つ GPU 数
name.kv-width: キーとバリューの幅
name.inner-width: 層の内部幅
name.layer-width: トークン・層あたりの値の数
name.adapter-width: ランクあたりのアダプタパラメータ
name.logits: ロジット数
name.gradient-bytes: 勾配1個のサイズ
name.optimizer-bytes: パラメータあたりのオプティマイザ状態
name.kept-activations: マイクロバッチあたりの保持量
name.in-flight: 処理中のマイクロバッチ数
name.training-flop: トークンあたりの学習演算量
name.product-time: 行列積
name.traffic-time: メモリ転送
name.loss-time: 出力層と損失
name.micro-batch-time: マイクロバッチの時間
name.optimizer-time: 重みの更新
name.tp-wait: TP 待ち
name.cp-wait: CP 待ち
name.ep-wait: EP 待ち
name.pp-wait: PP 待ち
name.dp-wait: レプリカ待ち
name.offload-wait: ホストとの転送

name.kilowatt-rate: "1 kW あたりの演算性能"
name.usual-power: 仮定の消費電力
name.rate-per-row: 行列1行あたりの速度上限
name.expert-slowdown: エキスパートの減速率
name.rocm-slowdown: ROCm の減速率
name.softmax-rate: softmax 上限（専用カーネル）
name.stock-softmax-rate: softmax 上限（標準カーネル）
name.score-traffic: スコアあたりの転送量
name.fused-traffic: 値あたりの転送量（専用カーネル）
name.stock-traffic: 値あたりの転送量（標準カーネル）
name.cast-traffic: 型変換の転送量
name.weight-traffic: 重みあたりの転送量
name.unpack-traffic: 重み展開の転送量
name.logit-traffic: ロジットあたりの転送量
name.kernel-latency: 層・パスあたりのレイテンシ
name.host-pass-time: 層・パスあたりの起動時間
name.step-overhead: ステップの固定時間
name.exchange-exposed: 層内通信の非隠蔽率
name.hop-exposed: ステージ間通信の非隠蔽率
name.shard-exposed: ZeRO 通信の非隠蔽率
name.gradient-exposed: 勾配通信の非隠蔽率
name.job-network-share: 負荷時のネットワーク速度比
name.job-pcie-share: 負荷時の PCIe 速度比
name.straggler-share: 最も遅い GPU の待ち
name.update-passes: 更新時のメモリ走査回数
name.host-update-rate: CPU での更新速度
name.activation-bytes: 値あたりのメモリ
name.selective-share: アクティベーションの保持率
name.narrow-share: "8ビット保持時の比率"
name.logit-bytes: ロジットあたりのメモリ
name.bucket-bytes: 勾配あたりのバッファ
name.context-memory: ドライバーとカーネル
name.group-memory: コミュニケータのメモリ
name.allocator-slack: アロケータの余剰率
