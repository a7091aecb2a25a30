package clusterbook.calculator.quantity;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A unit: {@code factor} base units of a measure.
 *
 * @param usual whether a quantity is written in it without being asked
 */
public record Unit(String symbol, double factor, Measure measure, boolean usual) {
  public static final Quantity BYTE = Quantity.of(1, Measure.BYTES);
  public static final Quantity FLOP = Quantity.of(1, Measure.FLOP);
  public static final Quantity HOUR = Quantity.of(3600, Measure.TIME);

  private static final List<Unit> ALL = list();
  private static final List<List<Unit>> USUAL = usualByMeasure();

  /** Every unit; the usual ones of a measure come from small to large. */
  public static List<Unit> all() {
    return ALL;
  }

  /** The unit with exactly this symbol. */
  public static @Nullable Unit named(String symbol) {
    for (Unit unit : ALL) {
      if (unit.symbol.equals(symbol)) {
        return unit;
      }
    }
    return null;
  }

  /** The unit that people mean when they type a bare number of a measure, if it has one. */
  public static @Nullable Unit inFields(Measure measure) {
    return named(
        switch (measure) {
          case TIME -> "ms";
          case BYTES -> "GB";
          case BANDWIDTH -> "GB/s";
          case FLOPS -> "TFLOPS";
          case POWER -> "kW";
          case SHARE -> "%";
          case TOKEN_RATE -> "tokens/s";
          default -> "";
        });
  }

  /** The largest usual unit that a value fills at least once, if the measure has units. */
  public static @Nullable Unit fitting(double value, Measure measure) {
    // Zero reads best in the base unit, and 999.7 GB as 1 TB.
    double size = value == 0 ? 1 : Math.abs(value) / 0.9995;
    Unit best = null;
    for (Unit unit : USUAL.get(measure.ordinal())) {
      if (best == null || size >= unit.threshold()) {
        best = unit;
      }
    }
    return best;
  }

  private static List<List<Unit>> usualByMeasure() {
    List<List<Unit>> all = new ArrayList<>();
    for (Measure measure : Measure.values()) {
      List<Unit> units = new ArrayList<>();
      for (Unit unit : ALL) {
        if (measure == Measure.BIT_RATE
            ? unit.symbol.endsWith("b/s")
            : unit.usual && unit.measure == measure) {
          units.add(unit);
        }
      }
      all.add(units);
    }
    return all;
  }

  /** 90 s reads better than 1.5 min, and 36 h better than 1.5 d. */
  private double threshold() {
    return measure == Measure.TIME && factor > 1 ? 2 * factor : factor;
  }

  private static List<Unit> list() {
    List<Unit> units = new ArrayList<>();
    series(units, "B", Measure.BYTES, 1, true);
    series(units, "B/s", Measure.BANDWIDTH, 1, true);
    series(units, "b/s", Measure.BANDWIDTH, 0.125, false);
    series(units, "FLOP", Measure.FLOP, 1, true);
    series(units, "FLOPS", Measure.FLOPS, 1, true);
    series(units, "OPS", Measure.FLOPS, 1, false);
    series(units, "W", Measure.POWER, 1, true);
    series(units, "Wh", Measure.ENERGY, 3600, true);
    double binary = 1;
    for (char prefix : "KMGTP".toCharArray()) {
      binary *= 1024;
      units.add(new Unit(prefix + "iB", binary, Measure.BYTES, false));
      units.add(new Unit(prefix + "iB/s", binary, Measure.BANDWIDTH, false));
    }
    units.add(new Unit("J", 1, Measure.ENERGY, false));
    units.add(new Unit("ns", 1e-9, Measure.TIME, true));
    units.add(new Unit("µs", 1e-6, Measure.TIME, true));
    units.add(new Unit("ms", 1e-3, Measure.TIME, true));
    units.add(new Unit("s", 1, Measure.TIME, true));
    units.add(new Unit("min", 60, Measure.TIME, true));
    units.add(new Unit("h", 3600, Measure.TIME, true));
    units.add(new Unit("d", 86_400, Measure.TIME, true));
    units.add(new Unit("USD", 1, Measure.MONEY, true));
    units.add(new Unit("%", 0.01, Measure.SHARE, true));
    units.add(new Unit("tokens/s", 1, Measure.TOKEN_RATE, true));
    units.add(new Unit("/s", 1, Measure.RATE, true));
    return List.copyOf(units);
  }

  private static void series(
      List<Unit> units, String symbol, Measure measure, double first, boolean usual) {
    double factor = first;
    for (String prefix : new String[] {"", "k", "M", "G", "T", "P", "E"}) {
      units.add(new Unit(prefix + symbol, factor, measure, usual));
      factor *= 1000;
    }
  }
}
