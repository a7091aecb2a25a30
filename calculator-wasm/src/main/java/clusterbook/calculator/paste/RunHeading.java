package clusterbook.calculator.paste;

import clusterbook.calculator.text.Words;
import java.util.List;

/** What a heading says of its column, from the best evidence of scaling to the worst. */
enum RunHeading {
  THROUGHPUT(RunValues.THROUGHPUT),
  PER_NODE(RunValues.PER_NODE),
  PER_GPU(RunValues.PER_GPU),
  TIME(RunValues.TIME),
  /** A series' own name, such as 7B, or none. */
  UNKNOWN(RunValues.THROUGHPUT),
  SPEED_UP(RunValues.THROUGHPUT),
  /** Like a rate for each node, it stays level where scaling is linear. */
  EFFICIENCY(RunValues.PER_NODE),
  /** A setting or another reading, such as a batch size or a loss. */
  OTHER(RunValues.THROUGHPUT);

  // Stems in the handbook's languages, in lower case. An underscore stands for a space.
  private static final String NODES = "node server host узл узел сервер ノード 노드 서버 düğüm sunucu";
  private static final String GPUS = "gpu tpu device chip world_size карт ускорител гпу 장치";
  private static final String PER = "/ per_ на_ あたり 当たり 당 başına";
  private static final String EFFICIENCIES = "efficien eff. эффективн кпд 効率 효율 verimlili";
  private static final String SPEED_UPS =
      "speedup speed_up ускорени 速度向上 高速化 スピードアップ 속도_향상 가속 hızlanma";
  private static final String TIMES =
      "time latency duration elapsed wall врем длительн задержк 時間 レイテンシ 시간 지연 süre zaman";
  private static final String OTHERS =
      "% batch loss learning mem power cost price mfu ideal linear батч памят мощност стоимост идеал"
          + " バッチ 損失 メモリ 電力 理想 배치 손실 메모리 전력 이상 bellek güç maliyet";
  private static final String RATES =
      "throughput speed flops tps скорост производительн пропускн スループット 速度 처리량 속도 verim hız";

  private final RunValues values;

  RunHeading(RunValues values) {
    this.values = values;
  }

  RunValues holds() {
    return values;
  }

  static RunHeading of(String heading) {
    String name = plain(heading);
    boolean hardware = has(name, NODES) || has(name, GPUS);
    if (has(name, EFFICIENCIES)) {
      return EFFICIENCY;
    }
    if (has(name, SPEED_UPS)) {
      return SPEED_UP;
    }
    boolean overTime = isOverTime(name);
    if (!overTime && (has(name, TIMES) || secondsInUnit(heading) > 0)) {
      // GPU-hours are a cost, which linear scaling leaves level.
      return hardware && !name.contains("time") ? OTHER : TIME;
    }
    if (name.contains("ideal") || (!overTime && has(name, OTHERS))) {
      return OTHER;
    }
    if (overTime || has(name, RATES)) {
      return isPer(name, GPUS) ? PER_GPU : isPer(name, NODES) ? PER_NODE : THROUGHPUT;
    }
    return isPer(name, GPUS) || isPer(name, NODES) ? OTHER : UNKNOWN;
  }

  static boolean namesNodes(String heading) {
    return has(plain(heading), NODES) && of(heading) == UNKNOWN;
  }

  static boolean namesGpus(String heading) {
    return has(plain(heading), GPUS) && of(heading) == UNKNOWN && !namesNodes(heading);
  }

  /** The unit of time that a heading names, as in {@code Time (min)} or {@code ms/step}, or NaN. */
  static double secondsInUnit(String heading) {
    String name = plain(heading);
    int slash = name.indexOf('/');
    String last = "";
    for (String word : Words.split(slash < 0 ? name : name.substring(0, slash), ' ')) {
      last = word;
    }
    // A letter alone, as in "Model S", is a unit only in brackets or before a slash.
    boolean marked = slash > 0 || last.length() > 1 || has(name, TIMES) || isBracketed(heading);
    return marked ? RunCells.secondsInUnit(last) : Double.NaN;
  }

  private static boolean isBracketed(String heading) {
    return has(Words.plain(heading), "( [");
  }

  /** As {@code tokens/s} and {@code samples per hour} are. */
  private static boolean isOverTime(String name) {
    String rest = name.replace(" per ", "/").replace(" в ", "/");
    for (int slash = rest.indexOf('/'); slash >= 0; slash = rest.indexOf('/', slash + 1)) {
      List<String> after = Words.split(rest.substring(slash + 1).replace('/', ' '), ' ');
      if (!after.isEmpty() && RunCells.secondsInUnit(after.get(0)) > 0) {
        return true;
      }
    }
    return false;
  }

  /**
   * The word for "per" stands before the hardware in English and Russian, and after it elsewhere.
   */
  private static boolean isPer(String name, String hardware) {
    for (String thing : Words.split(hardware, ' ')) {
      for (String per : Words.split(PER, ' ')) {
        boolean leads = per.equals("/") || per.endsWith("_");
        if (has(
            name,
            leads
                ? per + thing + " " + per + "_" + thing
                : thing + per + " " + thing + "_" + per)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean has(String name, String stems) {
    for (String stem : Words.split(stems, ' ')) {
      if (name.contains(stem.replace('_', ' '))) {
        return true;
      }
    }
    return false;
  }

  /** In lower case, with spaces for punctuation. */
  private static String plain(String heading) {
    char[] chars = Words.lower(Words.plain(heading)).toCharArray();
    for (int i = 0; i < chars.length; i++) {
      if (chars[i] >= 'А' && chars[i] <= 'Я') {
        chars[i] = (char) (chars[i] + ' ');
      } else if ("()[],_-".indexOf(chars[i]) >= 0) {
        chars[i] = ' ';
      }
    }
    return new String(chars);
  }
}
