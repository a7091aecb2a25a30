# What calculators of several downloads show: their titles, and shared figures and steps.
calculator.inference: "Инференс"
name.cost-per-hour: "Стоимость часа"
name.memory-per-gpu: "Память на GPU"
name.weights-per-gpu: "Веса на GPU"
name.activations-per-gpu: "Активации на GPU"
name.runtime-memory: "Служебная память"
name.peak-flops: "Пиковая скорость вычислений"
name.memory-limit: "Доступная память"
name.batch: "Запросов на реплику"
name.stage-share: "Доля слоёв в наибольшей стадии"
name.expert-group: "GPU, делящие экспертов"
name.tokens-per-step: "Получается токенов за шаг"
name.message-size: "Размер сообщения"
name.exchange-time: "Обмены между GPU"
name.layer-time: "Время в слоях"
name.attention-flop: "Операции внимания"
name.attention-time: "Время внимания"
name.gpu-time: "Один проход"
name.compute-rate: "Полезная скорость вычислений"
name.routing-latency: "Задержка маршрутизации на слой"
name.engine-latency-share: "Задержка движка относительно NCCL"
name.rocm-share: ROCm относительно CUDA
calculator.training: Обучение
name.tokens: Токенов для обучения
name.cost: Стоимость
name.nodes: Узлы
