calculator.training.about: Eğitimin veya ince ayarın GPU'larınıza sığıp sığmadığını, hızını, süresini, enerjisini ve maliyetini görün.
summary.training-fits: "Sığıyor: her GPU, kullanılabilir {1} belleğin {0} kadarını kullanır; yaklaşık {2} hızla iş {3} sürer."
summary.training-no-room: "Sığmıyor: her GPU için {0} gerekir, kullanılabilen ise {1}; daha çok GPU, daha yüksek ZeRO aşaması, CPU'ya aktarma veya LoRA deneyin."
summary.automatic-layout: "{0} {1} GPU için otomatik yerleşim: {2}."
summary.own-layout: "{0} {1} GPU için yerleşim: {2}."
note.baseline-on-paper: "İş, ölçeklemenin kıyaslandığı {0} GPU üzerine sığmaz; o hız yalnızca kâğıt üzerindedir."
note.layout-chosen: "Yerleşim önce belleğe, sonra hıza göre seçildi. Kendi yerleşiminiz için TP, PP, CP, EP veya ZeRO girin."
note.recompute-chosen: Bellekten kazanmak için yeniden hesaplama açıldı.
note.loss-chunked: Bellekten kazanmak için kayıp parça parça hesaplanır.
note.tight-fit: Kalan pay tahminin hata aralığı içinde; bellek yine de yetmeyebilir.
note.uneven-batch: Genel yığın {0} sayısının katı olmadığından bazı GPU'lar boş kalır. {1} boyutlu yığın da aynı sürer.
note.no-energy: "{0} için güç değeri yayımlanmadığından enerji hesaplanmadı."
error.accumulation: bu değerle genel yığın {1} değil {0} olur; ikisinden birini boş bırakın

choice.method.full: Tüm parametreler
choice.method.lora: LoRA
choice.method.qlora: QLoRA
name.precision: Hassasiyet
name.seq-len: Dizi uzunluğu
name.micro-batch: Mikro yığın
name.global-batch: Genel yığın
help.global-batch: Tüm kopyalarda bir adımdaki dizi sayısı.
name.accumulation: Gradyan biriktirme
help.accumulation: Adım başına mikro yığın; bunu ya da genel yığını girin.
name.lora-rank: LoRA rankı
name.vpp: Aşama başına parça
help.vpp: "1'den büyükse aşamalar iç içe çalışır."
name.cp: Bağlam paralelliği
name.zero: ZeRO aşaması
help.zero: "1 eniyileyiciyi, 2 gradyanları da, 3 ağırlıkları da böler (FSDP)."
name.sequence-parallel: Dizi paralelliği
name.framework: Yazılım çatısı
choice.framework.megatron: Megatron, NeMo
choice.framework.fsdp: PyTorch FSDP
choice.framework.deepspeed: DeepSpeed
choice.framework.transformers: Transformers
choice.framework.maxtext: MaxText
name.optimizer: Eniyileyici
choice.optimizer.adam: Adam (FP32)
choice.optimizer.adam-bf16: Adam (BF16)
choice.optimizer.adam-8bit: Adam (INT8)
choice.optimizer.adafactor: Adafactor
choice.optimizer.sgd: SGD
choice.optimizer.muon: Muon
name.offload: CPU'ya aktarma
choice.offload.none: Yok
choice.offload.optimizer: Eniyileyici
choice.offload.parameters: Eniyileyici ve ağırlıklar
name.recompute: Yeniden hesaplama
choice.recompute.none: Yok
choice.recompute.selective: Seçici
choice.recompute.full: Tam
name.flash-attention: FlashAttention
name.chunked-loss: Parçalı kayıp hesabı

name.tokens-per-second-per-gpu: GPU başına hız
name.tokens-per-second: Toplam hız
name.samples-per-second: Saniyedeki dizi sayısı
name.mfu: Yoğun tepe hıza oran (MFU)
name.flops-per-gpu: GPU başına yararlı işlem hızı
name.duration: Süre
name.energy: Anma gücünde GPU enerjisi
name.communication-time: Örtüşmeyen iletişim
name.bubble-time: Boru hattı boşluğu
name.dp-time: Kopyalar arası iletişim
name.scaling-efficiency: Ölçekleme verimi
name.baseline-gpus: Tabandaki GPU sayısı
name.baseline-rate: GPU başına taban hız
name.weak-scaling: Kopya sayısıyla ölçekleme
name.gradients-per-gpu: GPU başına gradyan
name.optimizer-per-gpu: GPU başına eniyileyici
name.buffers-per-gpu: İletişim arabellekleri
name.host-memory-per-gpu: GPU başına ana bellek
name.model-state: Toplam model durumu
name.trainable-parameters: Eğitilen parametreler
name.micro-batches: Adım başına mikro yığın
name.batch-tokens: Adım başına token

name.micro-tokens: Mikro yığındaki token
name.stage-layers: Aşama başına katman
name.common-parameters: Uzmanlar dışındaki katman parametreleri
name.gpu-layers: GPU başına katman parametresi
name.gpu-experts: GPU başına uzman parametresi
name.weight-copies: Aynı ağırlıklı GPU sayısı
name.kv-width: Anahtar ve değer genişliği
name.inner-width: Katmanın iç genişliği
name.layer-width: Token ve katman başına değer
name.adapter-width: Rank başına adaptör parametresi
name.logits: Logit sayısı
name.gradient-bytes: Bir gradyanın boyutu
name.optimizer-bytes: Parametre başına eniyileyici durumu
name.kept-activations: Mikro yığın başına saklanan
name.in-flight: Süren mikro yığınlar
name.training-flop: Token başına eğitim işlemi
name.product-time: Matris çarpımları
name.traffic-time: Bellek trafiği
name.loss-time: Çıkış katmanı ve kayıp
name.micro-batch-time: Mikro yığın süresi
name.optimizer-time: Ağırlık güncellemesi
name.tp-wait: TP beklemesi
name.cp-wait: CP beklemesi
name.ep-wait: EP beklemesi
name.pp-wait: PP beklemesi
name.dp-wait: Kopya beklemesi
name.offload-wait: Ana bellekle kopyalama

name.kilowatt-rate: Kilovat başına işlem hızı
name.usual-power: Güç (varsayım)
name.rate-per-row: Matris satırı başına hız sınırı
name.expert-slowdown: Uzman yavaşlaması
name.rocm-slowdown: ROCm yavaşlaması
name.softmax-rate: Softmax sınırı, özel çekirdek
name.stock-softmax-rate: Softmax sınırı, hazır çekirdek
name.score-traffic: Dikkat puanı başına trafik
name.fused-traffic: Değer başına trafik, özel çekirdek
name.stock-traffic: Değer başına trafik, hazır çekirdek
name.cast-traffic: Tür dönüşümü trafiği
name.weight-traffic: Ağırlık başına trafik
name.unpack-traffic: Ağırlık açma trafiği
name.logit-traffic: Logit başına trafik
name.kernel-latency: Katman ve geçiş başına gecikme
name.host-pass-time: Katman ve geçiş başına başlatma
name.step-overhead: Adım başına sabit süre
name.exchange-exposed: Katmanlarda örtüşmeyen pay
name.hop-exposed: Aşamalar arasında örtüşmeyen pay
name.shard-exposed: ZeRO'da örtüşmeyen pay
name.gradient-exposed: Gradyanlarda örtüşmeyen pay
name.job-network-share: Yük altında ağ hızı
name.job-pcie-share: Yük altında PCIe hızı
name.straggler-share: En yavaş GPU'yu bekleme
name.update-passes: Güncelleme başına bellek geçişi
name.host-update-rate: CPU'da güncelleme hızı
name.activation-bytes: Değer başına bellek
name.selective-share: Saklanan aktivasyon payı
name.narrow-share: "8 bitte kalan pay"
name.logit-bytes: Logit başına bellek
name.bucket-bytes: Gradyan başına arabellek
name.context-memory: Sürücü ve çekirdekler
name.group-memory: İletişim grubu belleği
name.allocator-slack: Ayırıcının yedek payı
