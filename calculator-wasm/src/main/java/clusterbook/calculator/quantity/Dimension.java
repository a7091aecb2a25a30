package clusterbook.calculator.quantity;

/**
 * The power of each base unit in a quantity. Tokens, GPUs and other counts have no dimension.
 *
 * @param currency the unit of its money; amounts in two currencies never combine
 */
public record Dimension(int bytes, int seconds, int flop, int watts, int money, String currency) {
  public static final String DOLLAR = "USD";
  public static final Dimension NONE = new Dimension(0, 0, 0, 0, 0);

  public Dimension(int bytes, int seconds, int flop, int watts, int money) {
    this(bytes, seconds, flop, watts, money, DOLLAR);
  }

  public boolean isNone() {
    return matches(NONE);
  }

  /** Whether the powers agree, whatever the currency. */
  public boolean matches(Dimension other) {
    return bytes == other.bytes
        && seconds == other.seconds
        && flop == other.flop
        && watts == other.watts
        && money == other.money;
  }

  Dimension in(String code) {
    return new Dimension(bytes, seconds, flop, watts, money, code);
  }

  /** The base units written out, such as {@code FLOP/B}; empty for a plain number. */
  public String symbol() {
    String[] symbols = {currency, "FLOP", "B", "W", "s"};
    int[] powers = {money, flop, bytes, watts, seconds};
    StringBuilder above = new StringBuilder();
    StringBuilder below = new StringBuilder();
    for (int i = 0; i < powers.length; i++) {
      if (powers[i] != 0) {
        StringBuilder side = powers[i] > 0 ? above : below;
        side.append(powers[i] < 0 ? "/" : side.length() > 0 ? "·" : "").append(symbols[i]);
        if (Math.abs(powers[i]) > 1) {
          side.append('^').append(Math.abs(powers[i]));
        }
      }
    }
    return above.toString() + below.toString();
  }
}
