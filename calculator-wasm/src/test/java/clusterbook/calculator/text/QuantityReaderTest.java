package clusterbook.calculator.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Unit;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuantityReaderTest {
  private static final Notation RUSSIAN = new Notation(',', ' ', false);
  private static final Notation TURKISH = new Notation(',', '.', false);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          141GB        | BYTES      | 141e9
          141 gb       | BYTES      | 141e9
          141 ГБ       | BYTES      | 141e9
          80 ГиБ       | BYTES      | 85899345920
          1.41e11 B    | BYTES      | 141e9
          70B          | BYTES      | 70
          70B          | PARAMETERS | 70e9
          70 млрд      | PARAMETERS | 70e9
          700億        | PARAMETERS | 70e9
          4,8 TB/s     | BANDWIDTH  | 4.8e12
          4,8 ТБ/с     | BANDWIDTH  | 4.8e12
          400Gbps      | BANDWIDTH  | 50e9
          400 Gb/s     | BANDWIDTH  | 50e9
          400 Gbit/s   | BANDWIDTH  | 50e9
          400 Гбит/с   | BANDWIDTH  | 50e9
          400 GB/s     | BANDWIDTH  | 400e9
          128k         | TOKENS     | 128000
          128K         | TOKENS     | 131072
          128K         | COUNT      | 128000
          32,000       | TOKENS     | 32000
          1,234,567.5  | NUMBER     | 1234567.5
          0,125        | NUMBER     | 0.125
          1.500        | NUMBER     | 1.5
          ６４         | COUNT      | 64
          １．５       | NUMBER     | 1.5
          %90          | SHARE      | 0.9
          90 %         | SHARE      | 0.9
          $2.5         | MONEY      | 2.5
          30 мс        | TIME       | 0.03
          26us         | TIME       | 26e-6
          2 h          | TIME       | 7200
          989 TFLOP/s  | FLOPS      | 989e12
          14,3 кВт     | POWER      | 14300
          30 token/sn  | TOKEN_RATE | 30
          2 weeks      | TIME       | 1209600
          2wk          | TIME       | 1209600
          2 недели     | TIME       | 1209600
          5 недель     | TIME       | 3024000
          2週間          | TIME       | 1209600
          2주           | TIME       | 1209600
          2 hafta      | TIME       | 1209600
          3 months     | TIME       | 7884000
          3 месяца     | TIME       | 7884000
          3 мес.       | TIME       | 7884000
          3ヶ月          | TIME       | 7884000
          3개월          | TIME       | 7884000
          3 ay         | TIME       | 7884000
          1 year       | TIME       | 31536000
          30 дней      | TIME       | 2592000
          30日間         | TIME       | 2592000
          2 часа       | TIME       | 7200
          2 saat       | TIME       | 7200
          2 hrs        | TIME       | 7200
          3 минуты     | TIME       | 180
          1 second     | TIME       | 1
          500 msec     | TIME       | 0.5
          500ミリ秒       | TIME       | 0.5
          500 миллисекунд | TIME       | 0.5
          12K tokens/s | TOKEN_RATE | 12000
          12k          | TOKEN_RATE | 12000
          12 тыс. токенов/с | TOKEN_RATE | 12000
          1.2万トークン/秒   | TOKEN_RATE | 12000
          1.2만 토큰/초    | TOKEN_RATE | 12000
          12 bin token/sn | TOKEN_RATE | 12000
          45 t/s       | TOKEN_RATE | 45
          45 т/с       | TOKEN_RATE | 45
          45 TPS       | TOKEN_RATE | 45
          45 ток./с    | TOKEN_RATE | 45
          45 tokens per second | TOKEN_RATE | 45
          45 токенов в секунду | TOKEN_RATE | 45
          6M tokens/min | TOKEN_RATE | 100000
          10/s         | RATE       | 10
          10 req/s     | RATE       | 10
          10 QPS       | RATE       | 10
          600 rpm      | RATE       | 10
          15T tokens   | TOKENS     | 15e12
          15 трлн токенов | TOKENS     | 15e12
          128K tokens  | TOKENS     | 131072
          128К         | TOKENS     | 131072
          70B params   | PARAMETERS | 70e9
          12k GB/s     | BANDWIDTH  | 12e12
          2:1          | NUMBER     | 2
          3 : 2        | NUMBER     | 1.5
          ２：１          | NUMBER     | 2
          """)
  void readsAsMeant(String text, Measure measure, double expected) {
    assertEquals(
        expected, QuantityReader.read(text, measure, Notation.FLAG).value(), expected * 1e-15);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1,5      | 1.5     | 1.5
          1.5      | 1.5     | 1.5
          28 800   | 28800   | 28800
          1.500    | 1.5     | 1500
          1,500    | 1.5     | 1.5
          28.800,5 | 28800.5 | 28800.5
          """)
  void formsFollowTheLanguage(String text, double russian, double turkish) {
    assertEquals(russian, QuantityReader.read(text, Measure.NUMBER, RUSSIAN).value());
    assertEquals(turkish, QuantityReader.read(text, Measure.NUMBER, TURKISH).value());
  }

  @ParameterizedTest
  @CsvSource({"500, 0.5", "500 ms, 0.5", "2 s, 2"})
  void onlyABareNumberTakesTheAssumedUnit(String text, double seconds) {
    Unit bare = Unit.named("ms");
    assertEquals(seconds, QuantityReader.read(text, Measure.TIME, RUSSIAN, bare).value());
  }

  /** Pages and calibration files find a quantity's measure by trying each in turn. */
  @Test
  void aUnitIsReadAsNoOtherMeasure() {
    for (Unit unit : Unit.all()) {
      for (Measure measure : Measure.values()) {
        // B alone is also a billion.
        if (measure != unit.measure() && !unit.symbol().equals("B")) {
          String text = "7 " + unit.symbol();
          assertThrows(
              Refusal.class, () -> QuantityReader.read(text, measure, Notation.FLAG), text);
        }
      }
    }
  }

  @Test
  void knowsWhichNumbersHaveTwoReadings() {
    assertTrue(QuantityReader.isAmbiguous("1.500"));
    assertTrue(QuantityReader.isAmbiguous("32,000 GB"));
    assertFalse(QuantityReader.isAmbiguous("1.5"));
    assertFalse(QuantityReader.isAmbiguous("0.125"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          400 gb/s | BANDWIDTH | bits-or-bytes
          400 гб/с | BANDWIDTH | bits-or-bytes
          141      | BYTES     | needs-unit
          141 GB/s | BYTES     | wrong-unit
          10²      | COUNT     | wrong-unit
          1 2      | COUNT     | not-a-number
          1.2.3    | NUMBER    | not-a-number
          1.234,5  | NUMBER    | not-a-number
          NaN      | NUMBER    | not-a-number
          Infinity | NUMBER    | not-a-number
          1e999    | NUMBER    | beyond-numbers
          2 hours 30   | TIME       | wrong-unit
          2 m          | TIME       | wrong-unit
          45 t/s       | RATE       | wrong-unit
          45 req/s     | TOKEN_RATE | wrong-unit
          2:1          | COUNT      | wrong-unit
          2:0          | NUMBER     | not-a-number
          2:1:1        | NUMBER     | not-a-number
          """)
  void refusesWithTheCause(String text, Measure measure, String code) {
    Refusal refusal =
        assertThrows(Refusal.class, () -> QuantityReader.read(text, measure, Notation.DATA));
    assertEquals(code, refusal.message().code());
  }

  @Test
  void anyTextGivesAFiniteNumberOrARefusal() {
    Random random = new Random(2);
    String alphabet = "0011259.,., _-+eE%$GBbk/s²:t";
    int read = 0;
    for (int i = 0; i < 50_000; i++) {
      StringBuilder text = new StringBuilder();
      random
          .ints(random.nextInt(9), 0, alphabet.length())
          .forEach(at -> text.append(alphabet.charAt(at)));
      Measure measure = Measure.values()[i % Measure.values().length];
      Notation notation = List.of(Notation.FLAG, RUSSIAN, TURKISH).get(i % 3);
      QuantityReader.isAmbiguous(text.toString());
      try {
        assertTrue(
            Double.isFinite(QuantityReader.read(text.toString(), measure, notation).value()));
        read++;
      } catch (Refusal refusal) {
        assertTrue(refusal.message().key().startsWith("error."));
      }
    }
    assertTrue(read > 1000);
  }
}
