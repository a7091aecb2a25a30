package clusterbook.calculator.inputs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import clusterbook.calculator.text.Notation;
import clusterbook.calculator.text.Refusal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedValuesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          250,5 р.   | 250,5  | RUB
          250р       | 250    | RUB
          250 рублей | 250    | RUB
          1 доллар   | 1      | USD
          US$2.5     | 2.5    | USD
          3ドル      | 3      | USD
          3달러      | 3      | USD
          100万円    | 100万  | JPY
          90 lira    | 90     | TRY
          2 млрд     | 2 млрд | ''
          """)
  void partsAnAmountFromItsCurrency(String text, String number, String currency) {
    Currencies.Written written = Currencies.split(text);
    assertEquals(number, written.number().trim());
    assertEquals(currency, written.currency());
  }

  @ParameterizedTest
  @CsvSource({
    "12K tokens/s, 12000 tokens/s",
    "12 k tok/s, 12000 tokens/s",
    "45 t/s, 45 tokens/s",
    "45 tps, 45 tokens/s",
    "1.2M samples per second, 1200000 samples/s",
    "120 /s, 120 samples/s",
    "2 weeks, 1209600 s"
  })
  void readsAClaim(String typed, String written) {
    assertEquals(written, ClaimReader.write(ClaimReader.read(typed, Notation.FLAG)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1:30", "10 req/s", "10 rps"})
  void refusesAClaimThatItWouldMisread(String typed) {
    assertThrows(Refusal.class, () -> ClaimReader.read(typed, Notation.FLAG));
  }
}
