preset.title: Hazır ayarlar
preset.defaults: Varsayılanlar
preset.example: Metindeki örnek
preset.model.quantised: 4 bitlik 31B
preset.model.long-context: Uzun bağlam
preset.model.experts: Uzman karışımı
preset.inference.desktop: Tek masaüstü GPU
preset.inference.offload: "RAM'e offload"
preset.inference.mac: "Mac'te"
preset.inference.chat: Sohbet hizmeti
preset.inference.experts: Büyük MoE
preset.training.qlora: Tek GPU ile QLoRA
preset.training.fine-tune: 31B ince ayarı
preset.training.pre-train: 671B ön eğitimi
preset.collective.pcie: İki masaüstü GPU
preset.collective.nodes: RoCE ile sekiz düğüm
preset.collective.rack: NVL72 içinde all-to-all
preset.transfer.slot: Dar PCIe yuvası
preset.transfer.infiniband: InfiniBand ile gradyanlar
preset.transfer.checkpoint: Ethernet ile kontrol noktası
preset.cost.office-hours: Yalnızca mesai saatleri
preset.cost.cheap-rent: Düşük kira fiyatı
preset.cost.cluster: Yoğun bir küme
preset.fabric.small: Sekiz düğüm
preset.fabric.ethernet: Ethernet ağı
preset.fabric.large: Üç katman
preset.scaling.linear: "Örnek: neredeyse doğrusal"
preset.scaling.stalling: "Örnek: duraklama"
preset.plan.chat: Sohbet hizmeti
preset.plan.coding: Kodlama yardımcısı
preset.plan.deadline: İki günde eğitim
preset.compare.desktops: "Mac Studio mu, DGX Spark mı"
preset.compare.generations: H100, H200, B200
preset.compare.vendors: H200 veya MI300X
preset.compare.networks: Hızlı veya yavaş ağ
preset.audit.serving: Tek kullanıcının hızı
preset.audit.training: Eğitim hızı
preset.audit.collective: Veri yolu bant genişliği
preset.diagnose.topology: "Örnek: iki soket"
preset.diagnose.slot: "Örnek: dar yuva"
