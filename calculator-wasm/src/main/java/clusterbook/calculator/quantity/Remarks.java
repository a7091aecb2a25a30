package clusterbook.calculator.quantity;

import org.jspecify.annotations.Nullable;

/** What a few quantities carry beside their value. Most share {@link #NONE}. */
record Remarks(
    @Nullable String scope,
    @Nullable String source,
    boolean unverified,
    double low,
    double high,
    int digits) {
  static final Remarks NONE = new Remarks(null, null, false, 0, 0, 0);

  static Remarks ofDatum(String source, boolean unverified) {
    return new Remarks(null, source, unverified, 0, 0, 0);
  }

  static Remarks ofRange(double low, double high) {
    return new Remarks(null, null, false, low, high, 0);
  }

  static Remarks ofDigits(int digits) {
    return new Remarks(null, null, false, 0, 0, digits);
  }

  Remarks inScope(@Nullable String other) {
    return scope == null && other == null
        ? this
        : new Remarks(other, source, unverified, low, high, digits);
  }
}
