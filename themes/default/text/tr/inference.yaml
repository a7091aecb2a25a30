calculator.inference.about: "Bir modelin GPU'larınıza sığıp sığmadığını, ne kadar hızlı yanıt verdiğini ve bir milyon tokenın maliyetini görün."
summary.inference-fits: "Sığıyor: her GPU, kullanılabilir {1} belleğin {0} kadarını kullanır; aynı anda {2} istek varken istek başına hız yaklaşık {3} olur."
summary.inference-too-many: "Sığmıyor: her GPU için {0} gerekiyor, kullanılabilen ise {1}; bu, aynı anda {2} isteğe yeter."
summary.inference-no-room: "Sığmıyor: her GPU için {0} gerekiyor, kullanılabilen ise {1}; bu, tek bir isteğe bile yetmez."
note.latent-cache-copied: "Gizil önbellek bölünemez; tensör grubundaki her GPU tamamını tutar. Veri paralel dikkat (tp 1 ve uzman paralelliği) bu kopyaları önler."
note.kv-heads-copied: "Modelde {1} GPU için {0} KV başlığı var; her GPU tam bir başlık tutar ve önbellek çoğaltılır."
note.fp8-blocks: "Her GPU'daki uzman diliminin genişliği ({0}), {1} sayısının katı değil. Blok ölçekli bir FP8 kontrol noktası böyle yüklenmez; uzman paralelliğini artırın."

name.input-tokens: "İstem tokenları"
name.output-tokens: "Yanıt tokenları"
name.concurrency: "Eşzamanlı istekler"
help.concurrency: "Tüm kurulum için; max belleği doldurur."
name.prefix-hit-rate: "Önek önbelleği isabeti"
help.prefix-hit-rate: "İstemin önbellekte hazır olan oranı. Zaman kazandırır; bellek yine tam sayılır."
name.engine: "Motor"
choice.vllm: vLLM
choice.sglang: SGLang
choice.trtllm: TensorRT-LLM
name.draft-tokens: "Taslak tokenlar"
help.draft-tokens: "Spekülatif kod çözmenin önceden tahmin ettiği tokenlar; 0 kapatır."
name.draft-acceptance: "Taslak kabul oranı"
help.draft-acceptance: "Bir taslak tokenın kabul edilme olasılığı."
name.draft-cost: "Taslak tokenın maliyeti"
help.draft-cost: "Süresinin, modelin bir adımına oranı."

name.ttft: "İlk tokena kadar süre"
name.tpot: "Çıktı tokenı başına süre"
name.tpot-floor: "Token başına bellek alt sınırı"
name.request-time: "Tüm yanıtın süresi"
name.tokens-per-second-per-user: "Kullanıcı başına hız"
name.output-tokens-per-second: "Toplam üretim hızı"
name.cost-per-million-tokens: "Bir milyon çıktı tokenının maliyeti"
name.max-concurrency: "En çok eşzamanlı istek"
name.kv-per-gpu: "GPU başına KV önbelleği"
name.experts-read: "Katman başına okunan uzman"
name.prefill: "istem"
name.decode: "yanıt"
name.kv-room: "Önbelleğe kalan yer"
name.kv-per-request: "İstek ve GPU başına önbellek"
name.stage-batch: "Aşama başına istek"
name.stage-hop: "Aşamalar arası aktarım"
name.busy-replicas: "Aynı uzmanları kullanan kopyalar"
name.mean-context: "Ortalama bağlam"
name.new-input-tokens: "Önbellekte olmayan istem tokenları"
name.checked-tokens: "Adım başına denetlenen token"
name.all-reduces: "Geçiş başına all-reduce"
name.layer-bytes: "Okunan katman ağırlıkları"
name.layer-reading: "Katman ağırlıklarını okuma"
name.layer-computing: "Katman hesabı"
name.expert-bytes: "Okunan uzman ağırlıkları"
name.expert-reading: "Uzmanları okuma"
name.expert-computing: "Uzman hesabı"
name.expert-time: "Uzmanlarda geçen süre"
name.kv-bytes: "Okunan önbellek"
name.kv-reading: "Önbelleği okuma"
name.attention-computing: "Dikkat hesabı"
name.vector-time: "Normlar ve toplamalar"
name.fixed-time: "Geçiş başına sabit süre"
name.host-time: "Örnekleme"
name.token-time: "İstemler hariç token süresi"
name.prompt-time: "Bir istemin eklediği süre"
name.other-prompts: "Diğer isteklerin istemleri"
name.cycle-time: "Bir istek turunun süresi"
name.read-rate: "Kullanılabilir bellek hızı"
name.read-efficiency: "Bellek verimi"
name.kv-read-efficiency: "Önbellek okuma verimi"
name.compute-efficiency: "İşlem verimi"
name.expert-efficiency: "Uzmanların göreli verimi"
name.attention-efficiency: "Dikkat verimi"
name.exposed-share: "Örtüşmeyen pay"
name.vector-traffic: "Gizli değer başına trafik"
name.layer-latency: "Katman başına gecikme"
name.sampling-time: "Token başına örnekleme süresi"
name.host-layer-time: "Katman başına başlatma süresi"
name.prefill-chunk: "İstem parçası"
choice.llama.cpp: llama.cpp
name.tile-time: Bir karonun (tile) hesabı
name.prompt-passes: Yalnızca istem içeren geçişler
name.unpacking-cost: Ağırlık başına açma maliyeti
name.half-speed-flops: Verimi yarıya indiren tepe hız
name.unpacked-efficiency: Ağırlık açılırken verim
name.tile-rows: Karo başına satır
name.expert-padding: Uzman başına boş satır
name.routing-traffic: Yönlendirilen değer başına trafik
name.latent-latency: Gizil dikkatin katman başına gecikmesi
name.step-latency: Adım başına gecikme
name.intake-time: İsteğin alınması
name.gathering-steps: İstemlerin toplandığı adım sayısı
name.compiled-share: Derlenince başlatma süresi payı
error.engine-device: "{0}, {1} üzerinde çalışmaz. Çalışan motorlar: {2}."
error.engine-format: "llama.cpp {0} yükleyemez. {1} gibi bir GGUF biçimi seçin."
note.unified-memory: "{0}, {1} GiB belleğini sistemle paylaşır. Başka bir boyut için GPU belleğini girin."
name.chunks: "Prompt parçaları"
name.large-chunk: "Büyük prompt parçası"
name.vector-work: "Ağırlık başına işlem"
name.k-quant-work: "K-quant ağırlığı başına işlem"
name.int8-efficiency: "INT8 verimi"
name.rocm-efficiency: "ROCm verimi"
name.metal-efficiency: "Metal verimi"
name.attention-share: "Attention'ın göreli verimi"
name.metal-attention-efficiency: "Metal'de attention verimi"
name.state-latency: "Yinelemeli katman başına gecikme"
name.metal-delay: "CUDA'ya göre Metal gecikmesi"
name.most-shader-flops: "En yüksek shader hızı"
name.wide-bus-share: Kalan bant genişliğinin kullanımı
name.filled-bandwidth: Çekirdeklerin doldurduğu bant genişliği
summary.in-format: "{0} Ağırlıklar {1} biçiminde alındı."
note.no-screen: "1 GiB'den az yer kalıyor; kart ekranı da sürüyorsa yetmeyebilir."
note.too-many-slots: "Bir llama.cpp sunucusu aynı anda en çok {0} istek işler; kalanı bekler."
