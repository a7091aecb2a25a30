calculator.model: "Model boyutu"
calculator.model.about: "Bir modelin parametrelerini, ağırlıklarının her biçimdeki gerçek boyutunu ve KV önbelleğini hesaplayın."
summary.model: "{0}, ağırlıkları için {1}, {2} tokenlık bir dizinin önbelleği için {3} yer kaplar."
summary.this-model: "Bu model"
note.context-exceeded: "{0} tokenlık bağlam, modelin ayarlı sınırını ({1}) aşıyor."
note.text-model-only: "Config, ek tahmin katmanları (MTP) ya da boyutu bilinmeyen bir kodlayıcı gibi hesaba katılmayan parçalar da içeriyor."
note.no-quantization-stated: "Config'de nicemleme belirtilmediği için 16 bit ağırlıklar varsayıldı. Aynı klasörde hf_quant_config.json varsa orada yazan ağırlık biçimini seçin."
note.float32-checkpoint: "Checkpoint FP32'dir ve diskte bunun iki katı yer tutar. Motorlar onu 16 bit olarak yüklediği için BF16 varsayıldı; olduğu gibi kullanmak için FP32'yi seçin."

name.model: "Model"
help.model: "Katalogdan bir model, özel boyutlar ya da bir Hugging Face config.json metni."
choice.custom: Özel boyutlar
name.weights: "Ağırlık biçimi"
help.weights: "Boş bırakılırsa modelin yayımlandığı biçim."
name.kv-cache: "KV önbelleği biçimi"
name.context: "Bağlam uzunluğu"
name.layers: "Katman sayısı"
name.hidden-size: "Gizli boyut"
name.heads: "Dikkat başlıkları"
name.kv-heads: "KV başlıkları"
name.head-size: "Başlık boyutu"
name.ffn-size: "FFN boyutu"
name.vocab-size: "Sözlük boyutu"
name.gated-mlp: "Kapılı FFN"
name.tied-embeddings: "Ortak gömmeler"
name.published-weights: "Yayımlandığı biçim"
help.published-weights: "Checkpoint biçimi; boşsa BF16. Ağırlık biçimi buna uyar."
choice.published-weights.unknown: "bilinmiyor"
name.config-dtype: "Nicemlenmemiş config'deki veri türü"
name.text-only: "Sayılmayan parçaları var"
help.text-only: "Ek tahmin katmanları ya da boyutu bilinmeyen bir kodlayıcı gibi."
name.max-context: "En uzun bağlam"
name.experts: "Katman başına uzman"
name.active-experts: "Token başına uzman"
name.expert-size: "Uzman boyutu"
name.shared-expert-size: "Ortak uzmanların boyutu"
name.expert-biases: "Uzmanlarda sapma terimi"
name.dense-layers: "Yoğun katmanlar"
name.expert-layers: "Uzman katmanları"
name.attention-layers: "Dikkat katmanları"
name.window: "Dikkat penceresi"
name.window-layers: "Pencereli katmanlar"
name.kv-rank: "Gizil KV boyutu"
help.kv-rank: "Gizil dikkatte (MLA) sıfırdan büyüktür."
name.query-rank: "Gizil sorgu boyutu"
name.rope-size: "Gizil anahtarın RoPE kısmı"
name.value-size: "Değer boyutu"
name.state-layers: "Durum katmanları"
help.state-layers: "KV önbelleği tutmayan Mamba ya da doğrusal dikkat katmanları."
name.state-kind: "Durum katmanı türü"
name.state-heads: "Durum başlıkları"
name.state-head-size: "Durum başlığı boyutu"
name.state-size: "Durum boyutu"
name.state-groups: "Durum grupları"
name.conv-kernel: "Evrişim genişliği"
name.gated-attention: "Kapılı dikkat"
name.positions: "Öğrenilmiş konumlar"
name.vector-parameters: "Normlar ve sapma terimleri"
name.quantized-parts: "Nicemlenen kısımlar"
name.tensor-formats: "Tensör gruplarının biçimleri"
help.tensor-formats: "Checkpoint'in kendi biçiminden ayrıldığı yerler, örneğin int4(bits=4.5 attention=bf16). Yapıştırılan config'den doldurulur."
name.layer-list: Katman listesi
help.layer-list: "Katmanlar ve tekrar sayıları, örneğin 3 latent + dense; 58 latent + experts. Bir blok, kendi boyutu yazılmadıkça diğer alanlardaki boyutları kullanır: attention(kv-heads=4)."
name.state-format: Yinelemeli durum formatı
name.vision-parameters: Görüntü kodlayıcı parametreleri
name.audio-parameters: Ses kodlayıcı parametreleri
name.assumed-shape: Mimari varsayıldı
help.assumed-shape: Model türü bilinen ailelerde olmayan bir config için işaretlenir. Sonuç cümlesi bunu belirtir.
name.tower-weights: Görüntü ve ses kodlayıcıları
name.kv-growth: Pencerelerin ötesinde token başına KV önbelleği
name.kv-values: Token ve katman başına önbellek değeri
name.state-flop: Token başına durum hesabı
name.indexer-flop: İndeksleyici hesabı
summary.assumed-shape: "Model türü bilinmiyor; standart katmanlar varsayıldı. {0}"
choice.layers: "Katmanların tamamı"
choice.experts: "Yalnızca uzmanlar"

name.parameters: "Parametreler"
name.active-parameters: "Etkin parametreler"
name.multiplied-parameters: "Token başına çarpılan parametreler"
name.attention-parameters: "Dikkat parametreleri"
name.attention-layer-parameters: "Katman başına dikkat parametreleri"
name.state-parameters: "Durum katmanı parametreleri"
name.state-channels: "Durum kanalları"
name.feed-forward-parameters: "FFN ve yönlendirici parametreleri"
name.expert-parameters: "Uzman parametreleri"
name.chosen-parameters: "Seçilen uzmanların parametreleri"
name.one-expert-parameters: "Uzman başına parametre"
name.table-parameters: "Sözlük tablosu"
name.embedding-parameters: "Gömme parametreleri"
name.weights-size: "Ağırlıklar"
name.layer-weights: "Katman ağırlıkları"
name.expert-weights: "Uzman ağırlıkları"
name.embedding-weights: "Gömme ağırlıkları"
name.head-weights: "Çıkış tablosu"
name.bits-per-weight: "Ağırlık başına bit"
name.mixing-bits: "Dikkat ve durum katmanlarında ortalama bit"
name.feed-forward-bits: "FFN ve yönlendiricilerde ortalama bit"
name.expert-bits: "Uzmanlarda ortalama bit"
name.flop-per-token: "Token başına işlem"
name.pair-flop: "Token çifti başına işlem"
name.kv-per-token: "Token başına KV önbelleği"
name.kv-size: "Dizi başına KV önbelleği"
name.kv-split: "Önbelleği bölüşen GPU'lar"
name.fixed-state: "Dizi başına sabit durum"
name.total-size: "Ağırlıklar ve bir dizi"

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
