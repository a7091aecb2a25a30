package clusterbook.calculator.quantity;

/**
 * The powers of a {@link Dimension} as the digits of one number. Multiplying two quantities adds
 * their numbers, so the millions of operations in a search make no object for a dimension.
 */
final class Powers {
  static final int NONE = 0;

  /** A digit runs from minus half of this to just under half. */
  private static final int BASE = 64;

  private Powers() {}

  static int of(Dimension dimension) {
    return dimension.bytes()
        + BASE
            * (dimension.seconds()
                + BASE
                    * (dimension.flop() + BASE * (dimension.watts() + BASE * dimension.money())));
  }

  static Dimension dimension(int powers, String currency) {
    int[] digits = new int[5];
    int rest = powers;
    for (int i = 0; i < digits.length; i++) {
      digits[i] = ((rest + BASE / 2) & (BASE - 1)) - BASE / 2;
      rest = (rest - digits[i]) / BASE;
    }
    return new Dimension(digits[0], digits[1], digits[2], digits[3], digits[4], currency);
  }

  /** Money is the highest digit, so the others together stay below half of its place. */
  static boolean hasMoney(int powers) {
    return Math.abs(powers) >= BASE * BASE * BASE * BASE / 2;
  }
}
