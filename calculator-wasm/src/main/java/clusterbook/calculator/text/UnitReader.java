package clusterbook.calculator.text;

import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Unit;
import java.util.List;

/** Reads what follows a number: a unit in any common spelling, or a scale such as {@code k}. */
final class UnitReader {

  /** Pairs of an ending as people write it, in lower case, and as {@link Unit} has it. */
  private static final List<String> ENDINGS =
      Words.split(
          "/sec /s /sek /s /sn /s /秒 /s /초 /s bit/s b/s bps b/s bytes b byte b bayt b flop/s flops"
              + " vt w vt·h wh vth wh $ usd",
          ' ');

  /** In seconds. A month has 730 hours, as on a cloud bill. */
  private static final UnitWords TIMES =
      new UnitWords(
          """
      1e-6 us μs usec* microsecond* мкс микросекунд* マイクロ秒 마이크로초 mikrosaniye
      1e-3 msec* millisecond* мсек* миллисекунд* ミリ秒 밀리초 milisaniye
      1 s sec secs second* сек* секунд* 秒 秒間 초 sn saniye
      60 min* minut* 分 分間 분 dk dakika
      3600 h hr* hour* час* 時間 시간 sa saat
      86400 d day* сут* дн* день 日 日間 일 일간 gün gun
      604800 wk* week* нед* недел* 週 週間 주 주일 주간 hafta
      2628000 mo mos month* мес* месяц* か月 ヶ月 ヵ月 カ月 ケ月 개월 달 ay
      31536000 y yr* year* год* лет 年 年間 년 yıl yil
      """);

  private static final UnitWords SCALES =
      new UnitWords(
          """
      1e3 k thousand тыс* тысяч* 千 천 bin
      1e4 万 만
      1e6 m million* млн* миллион* 百万 백만 milyon
      1e8 億 억
      1e9 b g billion* млрд* миллиард* milyar
      1e12 t trillion* трлн* триллион* 兆 조 trilyon
      """);

  private static final UnitWords TOKENS = new UnitWords("1 tok* token* トークン 토큰");
  private static final UnitWords PARAMETERS =
      new UnitWords("1 param* parameter* parametr* パラメータ* 파라미터");
  private static final UnitWords REQUESTS =
      new UnitWords("1 req* request* запрос* リクエスト 件 요청 건 istek");

  /** Pairs of a rate's abbreviation and what it stands for. */
  private static final List<String> RATES =
      Words.split("t/s tok/s tps tok/s tpm tok/min rps req/s qps req/s rpm req/min", ' ');

  /** Past this, the scale of a rate is a letter that meant something else, as in 400 B/s. */
  private static final double LARGEST_SCALE_OF_A_RATE = 1e8;

  private UnitReader() {}

  static double factor(String suffix, Measure measure, String number, String quoted) {
    String latin = UnitWords.transliterate(suffix.replace(" per ", "/").replace(" в ", "/"));
    double factor = unit(latin, measure, number, quoted);
    boolean rate = measure == Measure.RATE || measure == Measure.TOKEN_RATE;
    boolean counted =
        rate || measure.isCount() || measure == Measure.NUMBER || measure == Measure.MONEY;
    for (int cut = latin.length(); Double.isNaN(factor) && cut > 0; cut--) {
      String rest = latin.substring(cut);
      double scale = SCALES.value(latin.substring(0, cut));
      // Before a unit with prefixes of its own, a scale is a word apart: 12k GB/s.
      boolean apart = !rest.isEmpty() && suffix.indexOf(' ') > 0;
      if (scale > 0 && (counted || apart) && !(rate && scale > LARGEST_SCALE_OF_A_RATE)) {
        // A context of 128K has 131,072 tokens. The second letter is Cyrillic.
        boolean binary =
            measure == Measure.TOKENS && cut == 1 && "KК".indexOf(suffix.charAt(0)) >= 0;
        factor =
            (binary ? 1024 : scale) * (rest.isEmpty() ? 1 : unit(rest, measure, number, quoted));
      }
    }
    if (Double.isNaN(factor)) {
      throw new Refusal("error.wrong-unit", quoted, Message.of("example." + measure.key()));
    }
    return factor;
  }

  /** The base units in one of this unit, or NaN where the measure has no such unit. */
  private static double unit(String latin, Measure measure, String number, String quoted) {
    String symbol = respell(Words.lower(latin));
    for (Unit unit : Unit.all()) {
      if (unit.measure() == measure && Words.lower(unit.symbol()).equals(symbol)) {
        boolean bitsOrBytes = symbol.indexOf("ib") < 0 && unit.symbol().indexOf('B') >= 0;
        return bitsOrBytes && meansBits(latin, unit, number, quoted)
            ? unit.factor() / 8
            : unit.factor();
      }
    }
    return switch (measure) {
      case TIME -> TIMES.value(latin);
      case TOKEN_RATE -> rate(latin, TOKENS);
      case RATE -> rate(latin.startsWith("/") ? "req" + latin : latin, REQUESTS);
      case PARAMETERS -> PARAMETERS.value(latin);
      case TOKENS, COUNT, NUMBER -> TOKENS.value(latin);
      default -> Double.NaN;
    };
  }

  /** Things in a length of time, such as {@code tokens/min}. */
  private static double rate(String latin, UnitWords things) {
    int abbreviation = RATES.indexOf(Words.lower(latin));
    String rate = abbreviation % 2 == 0 ? RATES.get(abbreviation + 1) : latin;
    int slash = rate.indexOf('/');
    return slash < 0
        ? Double.NaN
        : things.value(rate.substring(0, slash)) / TIMES.value(rate.substring(slash + 1));
  }

  /** Only the letter case tells bits from bytes, so a rate in one case throughout is a question. */
  private static boolean meansBits(String written, Unit unit, String number, String quoted) {
    if (unit.measure() == Measure.BYTES) {
      return false;
    }
    String lower = Words.lower(written);
    if (lower.contains("bit") || written.endsWith("bps")) {
      return true;
    }
    if (written.indexOf('B') >= 0 && !written.endsWith("BPS")) {
      return false;
    }
    if (written.indexOf('b') >= 0 && !written.equals(lower)) {
      return true;
    }
    String bytes = number + " " + unit.symbol();
    throw new Refusal("error.bits-or-bytes", quoted, bytes.replace('B', 'b'), bytes);
  }

  private static String respell(String lower) {
    String symbol = lower;
    for (int i = 0; i < ENDINGS.size(); i += 2) {
      if (symbol.endsWith(ENDINGS.get(i))) {
        symbol =
            symbol.substring(0, symbol.length() - ENDINGS.get(i).length()) + ENDINGS.get(i + 1);
      }
    }
    return symbol;
  }
}
