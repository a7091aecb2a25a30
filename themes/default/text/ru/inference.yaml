calculator.inference.about: "Поместится ли модель на ваши GPU, как быстро она отвечает и сколько стоит миллион токенов."
summary.inference-fits: "Помещается: каждому GPU нужно {0} из доступных {1}; при {2} {2|запросе|одновременных запросах} скорость ответа — около {3}."
summary.inference-too-many: "Не помещается: каждому GPU нужно {0}, а доступно {1}; этого хватает на {2} {2|запрос|запроса|запросов} одновременно."
summary.inference-no-room: "Не помещается: каждому GPU нужно {0}, а доступно {1}; этого мало даже для одного запроса."
note.latent-cache-copied: "Латентный кэш не делится, поэтому каждый GPU тензорной группы хранит его целиком. Копий не будет при параллелизме по данным во внимании (tp 1 и экспертный параллелизм)."
note.kv-heads-copied: "У модели {0} {0|KV-голова|KV-головы|KV-голов} на {1} GPU, поэтому каждый GPU хранит целую голову и кэш дублируется."
note.fp8-blocks: "Ширина доли эксперта на одном GPU ({0}) не кратна {1}. Чекпойнт FP8 с поблочными масштабами так не загрузится; увеличьте экспертный параллелизм."

name.input-tokens: "Токенов в промпте"
name.output-tokens: "Токенов в ответе"
name.concurrency: "Одновременных запросов"
help.concurrency: "На всю систему; max — сколько поместится в память."
name.prefix-hit-rate: "Попадания в кэш префиксов"
help.prefix-hit-rate: "Доля промпта, которая уже есть в кэше. Экономит время; память считается полностью."
name.engine: "Движок"
choice.vllm: vLLM
choice.sglang: SGLang
choice.trtllm: TensorRT-LLM
name.draft-tokens: "Черновых токенов"
help.draft-tokens: "Сколько токенов угадывает спекулятивное декодирование; 0 — выключено."
name.draft-acceptance: "Доля принятых токенов"
help.draft-acceptance: "Вероятность, что один черновой токен будет принят."
name.draft-cost: "Цена чернового токена"
help.draft-cost: "Его время в долях одного шага модели."

name.ttft: "Время до первого токена"
name.tpot: "Время на токен ответа"
name.tpot-floor: "Предел по памяти на токен"
name.request-time: "Время всего ответа"
name.tokens-per-second-per-user: "Скорость для одного пользователя"
name.output-tokens-per-second: "Общая производительность"
name.cost-per-million-tokens: "Стоимость миллиона токенов ответа"
name.max-concurrency: "Максимум одновременных запросов"
name.kv-per-gpu: "KV-кэш на GPU"
name.experts-read: "Читается экспертов в слое"
name.prefill: "промпт"
name.decode: "ответ"
name.kv-room: "Место под кэш"
name.kv-per-request: "Кэш запроса на GPU"
name.stage-batch: "Запросов на стадию"
name.stage-hop: "Передача между стадиями"
name.busy-replicas: "Реплики с общими экспертами"
name.mean-context: "Средний контекст"
name.new-input-tokens: "Токены промпта вне кэша"
name.checked-tokens: "Проверяется токенов за шаг"
name.all-reduces: "Число all-reduce за проход"
name.layer-bytes: "Прочитано весов слоёв"
name.layer-reading: "Чтение весов слоёв"
name.layer-computing: "Вычисления в слоях"
name.expert-bytes: "Прочитано весов экспертов"
name.expert-reading: "Чтение экспертов"
name.expert-computing: "Вычисления в экспертах"
name.expert-time: "Время в экспертах"
name.kv-bytes: "Прочитано кэша"
name.kv-reading: "Чтение кэша"
name.attention-computing: "Вычисление внимания"
name.vector-time: "Нормировки и суммы"
name.fixed-time: "Постоянное время прохода"
name.host-time: "Сэмплирование"
name.token-time: "Время на токен без промптов"
name.prompt-time: "Добавка от одного промпта"
name.other-prompts: "Промпты других запросов"
name.cycle-time: "Время одного круга запросов"
name.read-rate: "Полезная скорость памяти"
name.read-efficiency: "Эффективность памяти"
name.kv-read-efficiency: "Эффективность чтения кэша"
name.compute-efficiency: "Эффективность вычислений"
name.expert-efficiency: "Относительная эффективность экспертов"
name.attention-efficiency: "Эффективность внимания"
name.exposed-share: "Доля без перекрытия"
name.vector-traffic: "Трафик на скрытое значение"
name.layer-latency: "Задержка на слой"
name.sampling-time: "Сэмплирование одного токена"
name.host-layer-time: "Запуск одного слоя"
name.prefill-chunk: "Порция промпта"
choice.llama.cpp: llama.cpp
name.tile-time: Вычисление одного тайла
name.prompt-passes: Отдельные проходы для промптов
name.unpacking-cost: Распаковка одного веса
name.half-speed-flops: Пик, при котором эффективность вдвое ниже
name.unpacked-efficiency: Эффективность с распаковкой
name.tile-rows: Строк в тайле
name.expert-padding: Пустых строк на эксперта
name.routing-traffic: Трафик на значение для эксперта
name.latent-latency: Задержка латентного внимания на слой
name.step-latency: Задержка на шаг
name.intake-time: Приём запроса
name.gathering-steps: Шагов на сбор промптов
name.compiled-share: Доля времени запуска после компиляции
error.engine-device: "{0} не работает на {1}. Подходят движки: {2}."
error.engine-format: "llama.cpp не загружает {0}. Выберите формат GGUF, например {1}."
note.unified-memory: "{0} делит свои {1} ГиБ с системой. Другой объём задайте как память GPU."
name.chunks: "Части промпта"
name.large-chunk: "Большая часть промпта"
name.vector-work: "Операций на вес"
name.k-quant-work: "Операций на вес в K-квантах"
name.int8-efficiency: "Эффективность в INT8"
name.rocm-efficiency: "Эффективность на ROCm"
name.metal-efficiency: "Эффективность на Metal"
name.attention-share: "Относительная эффективность внимания"
name.metal-attention-efficiency: "Эффективность внимания на Metal"
name.state-latency: "Задержка рекуррентного слоя"
name.metal-delay: "Задержка Metal относительно CUDA"
name.most-shader-flops: "Наибольший пик шейдеров"
name.wide-bus-share: Использование остальной полосы
name.filled-bandwidth: Полоса, которую заполняют ядра
summary.in-format: "{0} Веса приняты в формате {1}."
note.no-screen: "Свободным остаётся меньше 1 ГиБ: если карта выводит и изображение, этого может не хватить."
note.too-many-slots: "Один сервер llama.cpp ведёт не больше {0} запросов одновременно; остальные будут ждать."
