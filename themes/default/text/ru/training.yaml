calculator.training.about: Поместится ли обучение или дообучение на ваши GPU, как быстро пойдёт и сколько потребует дней, энергии и денег.
summary.training-fits: "Помещается: каждому GPU нужно {0} из доступных {1}; при скорости около {2} обучение займёт {3}."
summary.training-no-room: "Не помещается: каждому GPU нужно {0}, а доступно {1}; добавьте GPU, повысьте стадию ZeRO, включите выгрузку или LoRA."
summary.automatic-layout: "{0} Схема для {1} GPU подобрана автоматически: {2}."
summary.own-layout: "{0} Схема для {1} GPU: {2}."
note.baseline-on-paper: "На {0} GPU, с которыми сравнивается масштабирование, задача не поместится: эта скорость только расчётная."
note.layout-chosen: "Схема подобрана по памяти, затем по скорости. Чтобы задать свою, укажите TP, PP, CP, EP или ZeRO."
note.recompute-chosen: Для экономии памяти включён пересчёт активаций.
note.loss-chunked: Для экономии памяти функция потерь считается по частям.
note.tight-fit: Запас меньше погрешности оценки, поэтому памяти всё же может не хватить.
note.uneven-batch: Глобальный батч не кратен {0}, поэтому часть GPU простаивает. Батч размером {1} займёт то же время.
note.no-energy: Мощность {0} не опубликована, поэтому энергия не рассчитана.
error.accumulation: глобальный батч получается {0}, а не {1}; оставьте одно из двух значений

choice.method.full: Все параметры
choice.method.lora: LoRA
choice.method.qlora: QLoRA
name.precision: Точность
name.seq-len: Длина последовательности
name.micro-batch: Микробатч
name.global-batch: Глобальный батч
help.global-batch: Последовательностей за шаг на всех репликах.
name.accumulation: Накопление градиентов
help.accumulation: Микробатчей за шаг; задайте это число или глобальный батч.
name.lora-rank: Ранг LoRA
name.vpp: Фрагментов на стадию
help.vpp: Больше 1 — конвейер с чередованием.
name.cp: Контекстный параллелизм
name.zero: Стадия ZeRO
help.zero: "1 делит оптимизатор, 2 — ещё и градиенты, 3 — ещё и веса (FSDP)."
name.sequence-parallel: Параллелизм по последовательности
name.framework: Фреймворк
choice.framework.megatron: Megatron, NeMo
choice.framework.fsdp: PyTorch FSDP
choice.framework.deepspeed: DeepSpeed
choice.framework.transformers: Transformers
choice.framework.maxtext: MaxText
name.optimizer: Оптимизатор
choice.optimizer.adam: Adam (FP32)
choice.optimizer.adam-bf16: Adam (BF16)
choice.optimizer.adam-8bit: Adam (INT8)
choice.optimizer.adafactor: Adafactor
choice.optimizer.sgd: SGD
choice.optimizer.muon: Muon
name.offload: Выгрузка на CPU
choice.offload.none: Нет
choice.offload.optimizer: Оптимизатор
choice.offload.parameters: Оптимизатор и веса
name.recompute: Пересчёт активаций
choice.recompute.none: Нет
choice.recompute.selective: Выборочный
choice.recompute.full: Полный
name.flash-attention: FlashAttention
name.chunked-loss: Функция потерь по частям

name.tokens-per-second-per-gpu: Скорость на GPU
name.tokens-per-second: Общая скорость
name.samples-per-second: Последовательностей в секунду
name.mfu: Доля пика (MFU)
name.flops-per-gpu: Полезные вычисления на GPU
name.duration: Длительность
name.energy: Энергия GPU при паспортной мощности
name.communication-time: Неперекрытые обмены
name.bubble-time: Простой конвейера
name.dp-time: Обмены между репликами
name.scaling-efficiency: Эффективность масштабирования
name.baseline-gpus: GPU в базовой конфигурации
name.baseline-rate: Базовая скорость на GPU
name.weak-scaling: Масштабирование по числу реплик
name.gradients-per-gpu: Градиенты на GPU
name.optimizer-per-gpu: Оптимизатор на GPU
name.buffers-per-gpu: Коммуникационные буферы
name.host-memory-per-gpu: Память хоста на GPU
name.model-state: Всё состояние модели
name.trainable-parameters: Обучаемые параметры
name.micro-batches: Микробатчей за шаг
name.batch-tokens: Токенов за шаг

name.micro-tokens: Токенов в микробатче
name.stage-layers: Слоёв на стадию
name.common-parameters: Параметры слоёв без экспертов
name.gpu-layers: Параметры слоёв на GPU
name.gpu-experts: Параметры экспертов на GPU
name.weight-copies: GPU с одинаковыми весами
name.kv-width: Ширина ключей и значений
name.inner-width: Внутренняя ширина слоя
name.layer-width: Значений на токен и слой
name.adapter-width: Параметров адаптеров на единицу ранга
name.logits: Логиты
name.gradient-bytes: Размер градиента
name.optimizer-bytes: Состояние оптимизатора на параметр
name.kept-activations: Хранится на микробатч
name.in-flight: Микробатчей в работе
name.training-flop: Операций обучения на токен
name.product-time: Матричные умножения
name.traffic-time: Обращения к памяти
name.loss-time: Выходной слой и потери
name.micro-batch-time: Время микробатча
name.optimizer-time: Обновление весов
name.tp-wait: Ожидание TP
name.cp-wait: Ожидание CP
name.ep-wait: Ожидание EP
name.pp-wait: Ожидание PP
name.dp-wait: Ожидание реплик
name.offload-wait: Обмен с хостом

name.kilowatt-rate: Вычислений на киловатт
name.usual-power: Принятая мощность
name.rate-per-row: Предел скорости на строку матрицы
name.expert-slowdown: Замедление экспертов
name.rocm-slowdown: Замедление на ROCm
name.softmax-rate: Предел softmax, оптимизированные ядра
name.stock-softmax-rate: Предел softmax, обычные ядра
name.score-traffic: Трафик на оценку внимания
name.fused-traffic: Трафик на значение, оптимизированные ядра
name.stock-traffic: Трафик на значение, обычные ядра
name.cast-traffic: Трафик на приведение типа
name.weight-traffic: Трафик на вес
name.unpack-traffic: Трафик на распаковку веса
name.logit-traffic: Трафик на логит
name.kernel-latency: Задержка на слой и проход
name.host-pass-time: Время запуска на слой и проход
name.step-overhead: Постоянное время шага
name.exchange-exposed: Неперекрытая доля в слоях
name.hop-exposed: Неперекрытая доля между стадиями
name.shard-exposed: Неперекрытая доля ZeRO
name.gradient-exposed: Неперекрытая доля градиентов
name.job-network-share: Скорость сети под нагрузкой
name.job-pcie-share: Скорость PCIe под нагрузкой
name.straggler-share: Ожидание самого медленного GPU
name.update-passes: Проходов по памяти при обновлении
name.host-update-rate: Скорость обновления на CPU
name.activation-bytes: Память на значение
name.selective-share: Доля хранимых активаций
name.narrow-share: Доля при хранении в 8 битах
name.logit-bytes: Память на логит
name.bucket-bytes: Буфер на градиент
name.context-memory: Драйвер и ядра
name.group-memory: Память коммуникатора
name.allocator-slack: Запас аллокатора
