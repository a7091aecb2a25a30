preset.title: プリセット
preset.defaults: 既定値
preset.example: 本文の例
preset.model.quantised: 31B を4ビットで
preset.model.long-context: 長いコンテキスト
preset.model.experts: MoE モデル
preset.inference.desktop: デスクトップ GPU 1基
preset.inference.offload: "RAM へのオフロード"
preset.inference.mac: "Mac で動かす"
preset.inference.chat: チャットサービス
preset.inference.experts: 大規模 MoE
preset.training.qlora: GPU 1基で QLoRA
preset.training.fine-tune: 31B の微調整
preset.training.pre-train: 671B の事前学習
preset.collective.pcie: デスクトップ GPU 2基
preset.collective.nodes: RoCE で8ノード
preset.collective.rack: NVL72 で All-to-all
preset.transfer.slot: レーンの少ない PCIe
preset.transfer.infiniband: InfiniBand で勾配転送
preset.transfer.checkpoint: Ethernet でチェックポイント
preset.cost.office-hours: 業務時間のみ
preset.cost.cheap-rent: 安いレンタル料金
preset.cost.cluster: 高稼働のクラスター
preset.fabric.small: 8ノード
preset.fabric.ethernet: Ethernet ファブリック
preset.fabric.large: 3階層
preset.scaling.linear: 例：ほぼ線形
preset.scaling.stalling: 例：頭打ち
preset.plan.chat: チャットサービス
preset.plan.coding: コーディング支援
preset.plan.deadline: 2日で学習
preset.compare.desktops: "Mac Studio か DGX Spark か"
preset.compare.generations: H100・H200・B200
preset.compare.vendors: H200 と MI300X
preset.compare.networks: 高速網と低速網
preset.audit.serving: 1ユーザーの速度
preset.audit.training: 学習スループット
preset.audit.collective: バス帯域幅
preset.diagnose.topology: 例：2ソケット
preset.diagnose.slot: 例：レーン数の低下
