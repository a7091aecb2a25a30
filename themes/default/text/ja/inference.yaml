calculator.inference.about: "モデルが GPU に収まるか、応答はどれほど速いか、100万トークンにいくらかかるかを計算します。"
summary.inference-fits: "収まります。各 GPU は使用可能な{1}のうち{0}を使い、同時リクエスト{2}件で1件あたり約{3}です。"
summary.inference-too-many: "収まりません。各 GPU に{0}が必要ですが、使えるのは{1}で、同時に処理できるのは{2}件までです。"
summary.inference-no-room: "収まりません。各 GPU に{0}が必要ですが、使えるのは{1}で、1件のリクエストにも足りません。"
note.latent-cache-copied: "潜在キャッシュは分割できないため、テンソル並列の各 GPU が全体を持ちます。アテンションをデータ並列にする（tp 1 とエキスパート並列）と複製を避けられます。"
note.kv-heads-copied: "GPU {1}基に対して KV ヘッドは{0}個なので、各 GPU がヘッド1個を丸ごと持ち、キャッシュが重複します。"
note.fp8-blocks: "各 GPU が持つエキスパートの幅は{0}で、{1}の倍数ではありません。ブロック単位のスケールを持つ FP8 チェックポイントは読み込めないため、エキスパート並列を増やしてください。"

name.input-tokens: "入力トークン数"
name.output-tokens: "出力トークン数"
name.concurrency: "同時リクエスト数"
help.concurrency: "システム全体の数。max はメモリに収まる最大数。"
name.prefix-hit-rate: "プレフィックスキャッシュのヒット率"
help.prefix-hit-rate: "プロンプトのうちキャッシュ済みの割合。時間は短縮されますが、メモリは全量で数えます。"
name.engine: "エンジン"
choice.vllm: vLLM
choice.sglang: SGLang
choice.trtllm: TensorRT-LLM
name.draft-tokens: "ドラフトトークン数"
help.draft-tokens: "投機的デコーディングで先読みするトークン数。0で無効。"
name.draft-acceptance: "ドラフトの採択率"
help.draft-acceptance: "ドラフトの1トークンが採択される確率。"
name.draft-cost: "ドラフト1トークンのコスト"
help.draft-cost: "モデルの1ステップに対する時間の割合。"

name.ttft: "最初のトークンまでの時間"
name.tpot: "出力トークンあたりの時間"
name.tpot-floor: "メモリ帯域による下限"
name.request-time: "応答全体の時間"
name.tokens-per-second-per-user: "1ユーザーあたりの速度"
name.output-tokens-per-second: "総スループット"
name.cost-per-million-tokens: "出力100万トークンの費用"
name.max-concurrency: "最大同時リクエスト数"
name.kv-per-gpu: "GPU あたりの KV キャッシュ"
name.experts-read: "層ごとに読むエキスパート数"
name.prefill: "プリフィル"
name.decode: "デコード"
name.kv-room: "キャッシュ用の空き"
name.kv-per-request: "リクエスト・GPU あたりのキャッシュ"
name.stage-batch: "ステージあたりのリクエスト数"
name.stage-hop: "ステージ間の転送"
name.busy-replicas: "エキスパートを共有するレプリカ数"
name.mean-context: "平均コンテキスト長"
name.new-input-tokens: "未キャッシュの入力トークン数"
name.checked-tokens: "1ステップで検証するトークン数"
name.all-reduces: "1パスの all-reduce 回数"
name.layer-bytes: "読み出す層の重み"
name.layer-reading: "層の重みの読み出し"
name.layer-computing: "層の演算"
name.expert-bytes: "読み出すエキスパートの重み"
name.expert-reading: "エキスパートの読み出し"
name.expert-computing: "エキスパートの演算"
name.expert-time: "エキスパートの時間"
name.kv-bytes: "読み出すキャッシュ"
name.kv-reading: "キャッシュの読み出し"
name.attention-computing: "アテンションの演算"
name.vector-time: "正規化と加算"
name.fixed-time: "1パスの固定時間"
name.host-time: "サンプリング"
name.token-time: "プリフィルを除くトークンあたりの時間"
name.prompt-time: "プロンプト1件で増える時間"
name.other-prompts: "他のリクエストのプリフィル"
name.cycle-time: "リクエスト一巡の時間"
name.read-rate: "実効メモリ帯域幅"
name.read-efficiency: "メモリ効率"
name.kv-read-efficiency: "キャッシュ読み出しの効率"
name.compute-efficiency: "演算効率"
name.expert-efficiency: "エキスパートの相対効率"
name.attention-efficiency: "アテンションの効率"
name.exposed-share: "非隠蔽率"
name.vector-traffic: "隠れ値あたりの転送量"
name.layer-latency: "層あたりのレイテンシ"
name.sampling-time: "トークンあたりのサンプリング時間"
name.host-layer-time: "層あたりの起動時間"
name.prefill-chunk: "プリフィルのチャンク"
choice.llama.cpp: llama.cpp
name.tile-time: 1タイル分の演算
name.prompt-passes: プロンプト専用のパス数
name.unpacking-cost: 重み1個の展開コスト
name.half-speed-flops: 効率が半減するピーク性能
name.unpacked-efficiency: 展開を伴う演算の効率
name.tile-rows: タイルの行数
name.expert-padding: エキスパートあたりの空行数
name.routing-traffic: ルーティングする値あたりの転送量
name.latent-latency: 潜在アテンションの層あたりレイテンシ
name.step-latency: ステップあたりのレイテンシ
name.intake-time: リクエストの受付時間
name.gathering-steps: プロンプトをまとめるステップ数
name.compiled-share: コンパイル後の起動時間比
error.engine-device: "{0}は{1}では動きません。動くエンジン：{2}。"
error.engine-format: "llama.cppは{0}を読み込めません。{1}などのGGUF形式を選んでください。"
note.unified-memory: "{0}は{1} GiBのメモリをシステムと共有します。容量が違う場合はGPUメモリに入力してください。"
name.chunks: "プロンプトのチャンク数"
name.large-chunk: "大きなチャンク"
name.vector-work: "重みあたりの演算"
name.k-quant-work: "K量子化の重みあたりの演算"
name.int8-efficiency: "INT8の効率"
name.rocm-efficiency: "ROCmの効率"
name.metal-efficiency: "Metalの効率"
name.attention-share: "アテンションの相対効率"
name.metal-attention-efficiency: "Metalのアテンション効率"
name.state-latency: "再帰層あたりのレイテンシ"
name.metal-delay: "CUDAに対するMetalのレイテンシ"
name.most-shader-flops: "シェーダー性能の上限"
name.wide-bus-share: 超過帯域の利用率
name.filled-bandwidth: カーネルが使い切れる帯域
summary.in-format: "{0}重みは{1}と想定しています。"
note.no-screen: "空きは1 GiB未満です。画面出力にも使うカードでは足りないことがあります。"
note.too-many-slots: "llama.cppのサーバー1つが同時に処理できるのは{0}件までで、残りは待機します。"
