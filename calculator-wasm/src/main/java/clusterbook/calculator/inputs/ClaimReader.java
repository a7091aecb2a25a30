package clusterbook.calculator.inputs;

import clusterbook.calculator.quantity.Decimal;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.text.Notation;
import clusterbook.calculator.text.QuantityReader;
import clusterbook.calculator.text.Refusal;
import clusterbook.calculator.text.Words;
import java.util.List;

/** Reads a claimed result, whose unit says what it measures. */
public final class ClaimReader {
  private static final List<Measure> MEASURES =
      List.of(Measure.NUMBER, Measure.TOKEN_RATE, Measure.TIME, Measure.RATE, Measure.BANDWIDTH);

  /** What reports call a training sequence. Less that word, the unit is {@code /s}. */
  private static final List<String> SAMPLES =
      Words.split("samples sample sequences seq примеров сэмплов サンプル 샘플 örnek", ' ');

  private static final double LEAST = 1e-12;
  private static final double MOST = 1e18;

  private ClaimReader() {}

  /** The claim, as a plain number where it has no unit, or a {@link Refusal}. */
  public static Quantity read(String typed, Notation notation) {
    String text = typed.replace(" per ", "/").replace(" в ", "/");
    // A rate that names anything but samples, such as requests, is no claim about training.
    int slash = text.indexOf('/');
    boolean ofSamples = slash > 0 && text.charAt(slash - 1) <= '9';
    for (String word : SAMPLES) {
      ofSamples |= text.contains(word + "/");
      text = text.replace(word + "/", "/");
    }
    for (Measure measure : MEASURES) {
      try {
        Quantity claim = QuantityReader.read(text, measure, notation);
        boolean result = measure == Measure.RATE ? ofSamples : text.indexOf(':') < 0;
        if (result && claim.value() >= LEAST && claim.value() <= MOST) {
          boolean bits = text.contains("b") || text.contains("бит");
          return measure == Measure.BANDWIDTH && bits ? claim.as(Measure.BIT_RATE) : claim;
        }
      } catch (Refusal refusal) {
        if (refusal.message().key().equals("error.bits-or-bytes")) {
          throw refusal;
        }
      }
    }
    throw new Refusal("error.claim", Words.excerpt(typed));
  }

  /** In flag notation and base units, except that bits stay bits. */
  static String write(Quantity claim) {
    if (claim.measure() == Measure.BIT_RATE) {
      return Decimal.plain(claim.value() * 8 / 1e9) + " Gb/s";
    }
    String unit = claim.measure() == Measure.RATE ? "samples/s" : claim.baseUnit();
    return (Decimal.plain(claim.value()) + " " + unit).trim();
  }
}
