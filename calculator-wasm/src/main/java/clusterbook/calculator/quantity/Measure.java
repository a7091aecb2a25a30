package clusterbook.calculator.quantity;

/** What a quantity measures. It settles how the quantity is read and written. */
@SuppressWarnings("ImmutableEnumChecker") // Dimension is a record of ints.
public enum Measure {
  NUMBER("number", Dimension.NONE),
  COUNT("count", Dimension.NONE),
  TOKENS("tokens", Dimension.NONE),
  PARAMETERS("parameters", Dimension.NONE),
  SHARE("share", Dimension.NONE),
  BYTES("bytes", new Dimension(1, 0, 0, 0, 0)),
  BANDWIDTH("bandwidth", new Dimension(1, -1, 0, 0, 0)),
  /** A bandwidth that is written in bits, as a claim about a network may be. */
  BIT_RATE("bandwidth", new Dimension(1, -1, 0, 0, 0)),
  TIME("time", new Dimension(0, 1, 0, 0, 0)),
  FLOP("flop", new Dimension(0, 0, 1, 0, 0)),
  FLOPS("flops", new Dimension(0, -1, 1, 0, 0)),
  POWER("power", new Dimension(0, 0, 0, 1, 0)),
  ENERGY("energy", new Dimension(0, 1, 0, 1, 0)),
  MONEY("money", new Dimension(0, 0, 0, 0, 1)),
  RATE("rate", new Dimension(0, -1, 0, 0, 0)),
  TOKEN_RATE("token-rate", new Dimension(0, -1, 0, 0, 0)),
  /** A dimension with no name of its own, such as FLOP per byte. */
  OTHER("other", Dimension.NONE);

  private static final Measure[] ALL = values();

  private final String key;
  private final Dimension dimension;
  final int powers;

  Measure(String key, Dimension dimension) {
    this.key = key;
    this.dimension = dimension;
    this.powers = Powers.of(dimension);
  }

  /** The name in message keys. */
  public String key() {
    return key;
  }

  public Dimension dimension() {
    return dimension;
  }

  /** The unit of {@link Quantity#value()}, as JSON results name it. */
  public String baseUnit() {
    return switch (this) {
      case TOKENS -> "tokens";
      case TOKEN_RATE -> "tokens/s";
      case RATE -> "1/s";
      case ENERGY -> "J";
      default -> dimension.symbol();
    };
  }

  /** Whether whole values are written with every digit. */
  public boolean isCount() {
    return this == COUNT || this == TOKENS || this == PARAMETERS;
  }

  static Measure ofProduct(Measure left, Measure right, int powers) {
    if (left == COUNT || right == COUNT) {
      return left == COUNT ? right : left;
    }
    boolean tokenRate = left == TOKEN_RATE || right == TOKEN_RATE;
    if (powers != Powers.NONE) {
      return tokenRate && powers == RATE.powers ? TOKEN_RATE : of(powers);
    }
    if (left == PARAMETERS || right == PARAMETERS) {
      return PARAMETERS;
    }
    if (left == TOKENS || right == TOKENS || tokenRate) {
      return TOKENS;
    }
    return left == SHARE && right == SHARE ? SHARE : NUMBER;
  }

  static Measure ofQuotient(Measure left, Measure right, int powers) {
    if (left != right && (right == COUNT || right == NUMBER || right == SHARE)) {
      return left == COUNT ? NUMBER : left;
    }
    return left == TOKENS && right == TIME ? TOKEN_RATE : of(powers);
  }

  static Measure ofSum(Measure left, Measure right) {
    if (left == COUNT) {
      return right;
    }
    return left == NUMBER && right != COUNT ? right : left;
  }

  private static Measure of(int powers) {
    // Most products are a time, and it would be found late.
    if (powers == TIME.powers) {
      return TIME;
    }
    for (Measure measure : ALL) {
      if (measure.powers == powers) {
        return measure;
      }
    }
    return OTHER;
  }
}
