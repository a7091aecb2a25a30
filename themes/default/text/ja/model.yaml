calculator.model: "モデルサイズ"
calculator.model.about: "モデルのパラメータ数、各形式での重みの実サイズ、KV キャッシュを計算します。"
summary.model: "{0}の重みは{1}、{2}トークンの系列1本のキャッシュは{3}です。"
summary.this-model: "このモデル"
note.context-exceeded: "{0}トークンのコンテキストは、モデルの設定上の上限{1}を超えています。"
note.text-model-only: "configには、追加の予測層（MTP）やサイズ不明のエンコーダーなど、集計に含めていない部分もあります。"
note.no-quantization-stated: "config に量子化の記述がないため、16 ビットの重みと仮定しました。同じフォルダーに hf_quant_config.json がある場合は、そこに書かれた重みの形式を選んでください。"
note.float32-checkpoint: "チェックポイントは FP32 で、ディスク上ではこの 2 倍の大きさです。推論エンジンは 16 ビットで読み込むため BF16 と仮定しました。そのまま使う場合は FP32 を選んでください。"

name.model: "モデル"
help.model: "カタログのモデル、カスタム形状、または Hugging Face の config.json。"
choice.custom: カスタム形状
name.weights: "重みの形式"
help.weights: "未指定なら、モデルが公開されている形式。"
name.kv-cache: "KV キャッシュの形式"
name.context: "コンテキスト長"
name.layers: "層数"
name.hidden-size: "隠れ次元"
name.heads: "アテンションヘッド数"
name.kv-heads: "KV ヘッド数"
name.head-size: "ヘッド次元"
name.ffn-size: "FFN の次元"
name.vocab-size: "語彙数"
name.gated-mlp: "ゲート付き FFN"
name.tied-embeddings: "埋め込みの共有"
name.published-weights: "公開時の形式"
help.published-weights: "チェックポイントの形式。未指定なら BF16 で、重みの形式はこれに従います。"
choice.published-weights.unknown: "不明"
name.config-dtype: "量子化なしの config のデータ型"
name.text-only: "数えていない部分がある"
help.text-only: "追加の予測層や、サイズ不明のエンコーダーなどです。"
name.max-context: "最大コンテキスト長"
name.experts: "層あたりのエキスパート数"
name.active-experts: "トークンあたりのエキスパート数"
name.expert-size: "エキスパートの次元"
name.shared-expert-size: "共有エキスパートの次元"
name.expert-biases: "エキスパートのバイアス"
name.dense-layers: "密な層の数"
name.expert-layers: "エキスパート層の数"
name.attention-layers: "アテンション層の数"
name.window: "アテンションの窓幅"
name.window-layers: "窓付きの層の数"
name.kv-rank: "KV の潜在次元"
help.kv-rank: "潜在アテンション（MLA）では1以上。"
name.query-rank: "クエリの潜在次元"
name.rope-size: "潜在キーの RoPE 次元"
name.value-size: "バリューの次元"
name.state-layers: "状態層の数"
help.state-layers: "KV キャッシュを持たない Mamba 層や線形アテンション層。"
name.state-kind: "状態層の種類"
name.state-heads: "状態ヘッド数"
name.state-head-size: "状態ヘッドの次元"
name.state-size: "状態の次元"
name.state-groups: "状態グループ数"
name.conv-kernel: "畳み込みの幅"
name.gated-attention: "ゲート付きアテンション"
name.positions: "学習済み位置の数"
name.vector-parameters: "正規化とバイアス"
name.quantized-parts: "量子化する部分"
name.tensor-formats: "テンソル群ごとの形式"
help.tensor-formats: "チェックポイントのうち基本の形式と異なる部分。例: int4(bits=4.5 attention=bf16)。config を貼り付けると自動で入ります。"
name.layer-list: レイヤー構成
help.layer-list: "レイヤーと繰り返し数を並べます（例：3 latent + dense; 58 latent + experts）。各ブロックのサイズは他の欄の値になり、attention(kv-heads=4)のように個別にも指定できます。"
name.state-format: リカレント状態の形式
name.vision-parameters: 画像エンコーダーのパラメータ数
name.audio-parameters: 音声エンコーダーのパラメータ数
name.assumed-shape: 構成は仮定
help.assumed-shape: 既知のファミリーにないモデルタイプのconfigで設定されます。その旨が結論に表示されます。
name.tower-weights: 画像・音声エンコーダー
name.kv-growth: ウィンドウを超えた後の1トークンあたりのKVキャッシュ
name.kv-values: 1トークン・1層あたりのキャッシュ要素数
name.state-flop: 1トークンあたりの状態の演算量
name.indexer-flop: インデクサーの演算量
summary.assumed-shape: "未知のモデルタイプのため、一般的なレイヤー構成を仮定しています。{0}"
choice.layers: "層全体"
choice.experts: "エキスパートのみ"

name.parameters: "パラメータ数"
name.active-parameters: "アクティブパラメータ数"
name.multiplied-parameters: "トークンごとに乗算するパラメータ"
name.attention-parameters: "アテンションのパラメータ"
name.attention-layer-parameters: "層あたりのアテンションのパラメータ"
name.state-parameters: "状態層のパラメータ"
name.state-channels: "状態チャネル数"
name.feed-forward-parameters: "FFN とルーターのパラメータ"
name.expert-parameters: "エキスパートのパラメータ"
name.chosen-parameters: "選ばれたエキスパートのパラメータ"
name.one-expert-parameters: "エキスパート1個のパラメータ"
name.table-parameters: "語彙テーブル"
name.embedding-parameters: "埋め込みのパラメータ"
name.weights-size: "重み"
name.layer-weights: "層の重み"
name.expert-weights: "エキスパートの重み"
name.embedding-weights: "埋め込みの重み"
name.head-weights: "出力テーブル"
name.bits-per-weight: "重みあたりのビット数"
name.mixing-bits: "アテンション層と状態層の平均ビット数"
name.feed-forward-bits: "FFN とルーターの平均ビット数"
name.expert-bits: "エキスパートの平均ビット数"
name.flop-per-token: "トークンあたりの演算量"
name.pair-flop: "トークン対あたりの演算量"
name.kv-per-token: "トークンあたりの KV キャッシュ"
name.kv-size: "系列あたりの KV キャッシュ"
name.kv-split: "キャッシュを分担する GPU 数"
name.fixed-state: "系列あたりの固定状態"
name.total-size: "重みと系列1本の合計"

choice.mamba2: Mamba-2
choice.deltanet: Gated DeltaNet
choice.fp32: FP32
choice.bf16: BF16
choice.fp16: FP16
choice.fp8: FP8
choice.int8: INT8
choice.int4: INT4
choice.nf4: NF4
choice.fp4: FP4
choice.mxfp4: MXFP4
choice.q8_0: Q8_0
choice.q6_k: Q6_K
choice.q5_k_m: Q5_K_M
choice.q5_k_s: Q5_K_S
choice.q4_k_m: Q4_K_M
choice.q4_k_s: Q4_K_S
choice.q4_0: Q4_0
choice.iq4_xs: IQ4_XS
choice.q3_k_m: Q3_K_M
choice.q2_k: Q2_K
choice.q5_0: "Q5_0"
choice.q4_1: "Q4_1"
choice.iq4_nl: "IQ4_NL"
choice.mxfp4_moe: "MXFP4_MOE"
choice.q3_k_l: "Q3_K_L"
choice.iq3_m: "IQ3_M"
choice.q3_k_s: "Q3_K_S"
choice.iq3_xs: "IQ3_XS"
choice.iq3_xxs: "IQ3_XXS"
choice.iq2_m: "IQ2_M"
choice.iq2_xs: "IQ2_XS"
choice.iq2_xxs: "IQ2_XXS"
choice.iq1_m: "IQ1_M"
choice.iq1_s: "IQ1_S"
