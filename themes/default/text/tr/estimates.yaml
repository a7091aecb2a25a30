# What calculators of several downloads show: their titles, and shared figures and steps.
calculator.inference: "Çıkarım"
name.cost-per-hour: "Saatlik maliyet"
name.memory-per-gpu: "GPU başına bellek"
name.weights-per-gpu: "GPU başına ağırlıklar"
name.activations-per-gpu: "GPU başına aktivasyonlar"
name.runtime-memory: "Çalışma zamanı ek yükü"
name.peak-flops: "Tepe işlem hızı"
name.memory-limit: "Kullanılabilir bellek"
name.batch: "Kopya başına istek"
name.stage-share: "En dolu aşamanın katman payı"
name.expert-group: "Uzmanları paylaşan GPU'lar"
name.tokens-per-step: "Adım başına kazanılan token"
name.message-size: "İleti boyutu"
name.exchange-time: "GPU'lar arası iletişim"
name.layer-time: "Katmanlarda geçen süre"
name.attention-flop: "Dikkat işlemleri"
name.attention-time: "Dikkatte geçen süre"
name.gpu-time: "Bir geçiş"
name.compute-rate: "Kullanılabilir işlem hızı"
name.routing-latency: "Katman başına yönlendirme gecikmesi"
name.engine-latency-share: "Motor gecikmesinin NCCL'e oranı"
name.rocm-share: CUDA'ya göre ROCm
calculator.training: Eğitim
name.tokens: Eğitim token sayısı
name.cost: Maliyet
name.nodes: Düğüm sayısı
