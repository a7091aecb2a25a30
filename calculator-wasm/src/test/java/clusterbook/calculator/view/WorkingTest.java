package clusterbook.calculator.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.quantity.Unit;
import clusterbook.calculator.text.Language;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WorkingTest {
  private static final Language ENGLISH =
      new Language(
          "en",
          Map.of(
              "name.size",
              "Size",
              "name.ranks",
              "Ranks",
              "name.sent",
              "Sent",
              "field.bandwidth",
              "Rate",
              "name.in-scope",
              "{0} ({1})"));

  @Test
  void showsEachStepOnceWithItsNumbersAndSource() {
    Quantity ranks = Quantity.of(8).named("ranks");
    Quantity size = Quantity.of(16e9, Measure.BYTES).named("size");
    Quantity sent = size.times(2).times(ranks.minus(1)).per(ranks).named("sent");
    Quantity rate = Quantity.datum(400e9, Measure.BANDWIDTH, "link[x].bandwidth", true);

    List<Working.Step> steps = Working.steps(sent.per(rate).named("time"), ENGLISH);

    assertEquals(
        List.of(
            "time = Sent ÷ Rate (x) = 28 GB ÷ 400 GB/s = 70 ms",
            "Sent = Size × 2 × (Ranks − 1) ÷ Ranks = 16 GB × 2 × (8 − 1) ÷ 8 = 28 GB",
            "Rate (x) =  =  = 400 GB/s",
            "Size =  =  = 16 GB",
            "Ranks =  =  = 8"),
        steps.stream().map(WorkingTest::line).toList());
    assertEquals("link[x].bandwidth", steps.get(2).source());
    assertTrue(steps.get(2).unverified());
  }

  @Test
  void keepsTheBracketsThatMatter() {
    Quantity two = Quantity.of(2);
    Quantity nested = Quantity.of(12).per(two.times(3)).minus(two.minus(1));
    assertEquals("12 ÷ (2 × 3) − (2 − 1)", Working.steps(nested, ENGLISH).get(0).formula());
  }

  @Test
  void aChangeOfUnitIsNoStep() {
    Quantity duration = Quantity.of(3 * 86_400, Measure.TIME).named("duration");
    Quantity price = Quantity.of(2).named("price");
    assertEquals(
        " = duration × 64 × price = 72 h × 64 × 2 = 9,220",
        first(duration.times(64).per(Unit.HOUR).times(price)));
    Quantity power = Quantity.of(700, Measure.POWER).named("power");
    Quantity hours = Quantity.of(730).named("hours");
    assertEquals(
        " = power × hours = 700 W × 730 h = 511 kWh", first(power.times(hours).times(Unit.HOUR)));
    Quantity kilowatt = Quantity.of(1000, Measure.POWER);
    assertEquals(
        " = 70 ÷ (2 × power) = 70 ÷ (2 × 0.7 kW) = 50",
        first(Quantity.of(70).per(Quantity.of(2).times(power).per(kilowatt))));
  }

  @Test
  void anHourThatTheArithmeticNeedsStaysAnHour() {
    Quantity rate = Quantity.of(1e6, Measure.BANDWIDTH).named("rate");
    assertEquals(" = rate × 1 h = 1 MB/s × 1 h = 3.6 GB", first(rate.times(Unit.HOUR)));
    Quantity size = Quantity.of(7.2e9, Measure.BYTES).named("size");
    assertEquals(
        " = Size ÷ rate ÷ 1 h = 7.2 GB ÷ 1 MB/s ÷ 1 h = 2", first(size.per(rate).per(Unit.HOUR)));
  }

  private static String first(Quantity quantity) {
    return line(Working.steps(quantity, ENGLISH).get(0));
  }

  private static String line(Working.Step step) {
    return String.join(" = ", step.label(), step.formula(), step.numbers(), step.value())
        .replace('\u00a0', ' ');
  }
}
