package clusterbook.calculator.quantity;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuantityTest {
  private static final Quantity SIZE = Quantity.of(16e9, Measure.BYTES);
  private static final Quantity RATE = Quantity.of(50e9, Measure.BANDWIDTH);

  @Test
  void unitsFollowTheArithmetic() {
    Quantity time = SIZE.per(RATE);
    assertEquals(0.32, time.value(), 1e-15);
    assertEquals(Measure.TIME, time.measure());
    assertEquals(Measure.BYTES, RATE.times(time).measure());
    assertEquals(Measure.TOKEN_RATE, Quantity.of(8, Measure.TOKENS).per(time).measure());
    assertEquals(Measure.ENERGY, Quantity.of(700, Measure.POWER).times(time).measure());
    assertEquals("FLOP/B", Unit.FLOP.per(SIZE).baseUnit());
  }

  @Test
  void unlikeQuantitiesDoNotMeet() {
    assertEquals(
        "cannot combine B with B/s",
        assertThrows(DimensionException.class, () -> SIZE.plus(RATE)).getMessage());
    assertThrows(DimensionException.class, () -> SIZE.exceeds(RATE));
    assertThrows(DimensionException.class, () -> SIZE.max(Quantity.ONE));
    assertThrows(DimensionException.class, () -> SIZE.as(Measure.TIME));
    assertThrows(DimensionException.class, () -> SIZE.power(Quantity.of(2)));
  }

  @Test
  void theLastBitDoesNotMoveACount() {
    assertEquals(29, Quantity.of(7).times(Quantity.of(29).per(7)).ceil().value());
    assertEquals(3, Quantity.of(0.3).per(0.1).floor().value());
    assertEquals(30, Quantity.of(29.001).ceil().value());
  }

  @Test
  void decimalsAgreeWithTheJdk() {
    Random random = new Random(1);
    for (int i = 0; i < 20_000; i++) {
      double value = (random.nextDouble() - 0.5) * Math.pow(10, random.nextInt(60) - 30);
      assertEquals(value, Double.parseDouble(Decimal.plain(value)), Math.abs(value) * 1e-14);
      assertEquals(value, Decimal.parse(Double.toString(value), 1), Math.abs(value) * 1e-15);
      assertEquals(
          new BigDecimal(value).round(new MathContext(3)).stripTrailingZeros().toPlainString(),
          Decimal.round(value, 3).write(".", "", 0));
    }
  }

  @ParameterizedTest
  @CsvSource({"480154875392,480154875392", "0.9,0.9", "1000,1000", "-0.0,0", "1e30,1e30"})
  void plainNumbersHaveNoNoise(double value, String expected) {
    assertEquals(expected, Decimal.plain(value));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ".", "-", "e5", "1e", "1e2.5", "1.2.3", "0x10", "NaN", "1 "})
  void otherTextIsNoNumber(String text) {
    assertTrue(Double.isNaN(Decimal.parse(text, 1)));
  }

  @Test
  void theSameFormulaGivesTheSameFigureWithoutItsWorking() {
    Quantity size = Quantity.of(8e9, Measure.BYTES).named("size").withoutWorking();
    Quantity time =
        Quantity.ONE
            .times(size)
            .per(Quantity.datum(2e9, Measure.BANDWIDTH, "link[x].bandwidth"))
            .named("time")
            .within(3, 5);
    assertEquals(
        List.of(4.0, 3.0, Measure.TIME, "time"),
        List.of(time.value(), time.low().value(), time.measure(), time.name()));
    assertNull(time.left());
    assertThrows(DimensionException.class, () -> time.plus(size));
  }

  @Test
  void aDimensionKeepsNegativePowersAndItsCurrency() {
    Quantity rate =
        Quantity.ONE.per(Quantity.money(2, "EUR")).per(Unit.BYTE).per(Unit.BYTE).times(Unit.FLOP);
    assertEquals(new Dimension(-2, 0, 1, 0, -1, "EUR"), rate.dimension());
    assertThrows(DimensionException.class, () -> rate.times(Quantity.money(1, "USD")));
    assertEquals(
        "USD",
        rate.times(Quantity.money(1, "EUR"))
            .times(Quantity.money(1, "USD"))
            .dimension()
            .currency());
  }
}
