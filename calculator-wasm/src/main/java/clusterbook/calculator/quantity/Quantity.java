package clusterbook.calculator.quantity;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A value in base units that remembers how it was derived. The working shown to readers is read off
 * this record, so it cannot drift from the number. A search passes {@link #withoutWorking} values
 * through the same formulas, and then nothing is recorded.
 */
public final class Quantity {
  public static final Quantity ZERO = of(0);
  public static final Quantity ONE = of(1);

  /** Platforms differ in a result's last bit, which must not move a count across a whole number. */
  private static final double ROUNDING_SLACK = 1e-7;

  private final double value;
  private final Measure measure;
  private final int powers;

  /** Null stands for US dollars, and for a quantity without money. */
  private final @Nullable String currency;

  /** Null where the working is not recorded, which is then so for all that follows from this. */
  private final @Nullable Operation operation;

  private final @Nullable Quantity left;
  private final @Nullable Quantity right;
  private final @Nullable String name;
  private final @Nullable Remarks remarks;

  private Quantity(
      double value,
      Measure measure,
      int powers,
      @Nullable String currency,
      @Nullable Operation operation,
      @Nullable Quantity left,
      @Nullable Quantity right,
      @Nullable String name,
      @Nullable Remarks remarks) {
    this.value = value;
    this.measure = measure;
    this.powers = powers;
    this.currency = currency;
    this.operation = operation;
    this.left = left;
    this.right = right;
    this.name = name;
    this.remarks = remarks;
  }

  /** A plain number; a whole one is a count. */
  public static Quantity of(double value) {
    return of(value, value == Math.floor(value) ? Measure.COUNT : Measure.NUMBER);
  }

  public static Quantity of(double value, Measure measure) {
    return new Quantity(
        value, measure, measure.powers, null, Operation.VALUE, null, null, null, null);
  }

  /** An amount in the currency with this code. */
  public static Quantity money(double value, String currency) {
    String code = currency.equals(Dimension.DOLLAR) ? null : currency;
    Measure kind = Measure.MONEY;
    return new Quantity(value, kind, kind.powers, code, Operation.VALUE, null, null, null, null);
  }

  /** A field of a data file, with its path as pages write it: {@code gpu[b200].memory}. */
  public static Quantity datum(double value, Measure measure, String source) {
    return datum(value, measure, source, false);
  }

  public static Quantity datum(double value, Measure measure, String source, boolean unverified) {
    Remarks remarks = Remarks.ofDatum(source, unverified);
    return new Quantity(
        value, measure, measure.powers, null, Operation.DATUM, null, null, null, remarks);
  }

  /** Adds terms, leaving out each {@link #ZERO} so that absent parts do not clutter a working. */
  @SuppressWarnings("ReferenceEquality")
  public static Quantity sum(Quantity... terms) {
    Quantity total = ZERO;
    for (Quantity term : terms) {
      if (term != ZERO) {
        total = total == ZERO ? term : total.plus(term);
      }
    }
    return total;
  }

  public Quantity plus(Quantity other) {
    return combine(Operation.PLUS, value + other.value, other);
  }

  public Quantity plus(double number) {
    return plus(of(number));
  }

  public Quantity minus(Quantity other) {
    return combine(Operation.MINUS, value - other.value, other);
  }

  public Quantity minus(double number) {
    return minus(of(number));
  }

  public Quantity max(Quantity other) {
    return combine(Operation.MAX, Math.max(value, other.value), other);
  }

  public Quantity min(Quantity other) {
    return combine(Operation.MIN, Math.min(value, other.value), other);
  }

  public Quantity times(Quantity other) {
    int product = powers + other.powers;
    return derived(
        Operation.TIMES,
        value * other.value,
        Measure.ofProduct(measure, other.measure, product),
        product,
        other);
  }

  public Quantity times(double number) {
    return times(of(number));
  }

  public Quantity per(Quantity other) {
    int quotient = powers - other.powers;
    return derived(
        Operation.PER,
        value / other.value,
        Measure.ofQuotient(measure, other.measure, quotient),
        quotient,
        other);
  }

  public Quantity per(double number) {
    return per(of(number));
  }

  public Quantity power(Quantity exponent) {
    require(ONE);
    exponent.require(ONE);
    double result = Math.pow(value, exponent.value);
    return derived(Operation.POWER, result, Measure.NUMBER, powers, exponent);
  }

  public Quantity log2() {
    require(ONE);
    return derived(Operation.LOG2, Math.log(value) / Math.log(2), Measure.NUMBER, powers, null);
  }

  public Quantity ceil() {
    // Adding zero turns -0 into 0.
    return whole(Operation.CEIL, Math.ceil(value - ROUNDING_SLACK) + 0.0);
  }

  public Quantity floor() {
    return whole(Operation.FLOOR, Math.floor(value + ROUNDING_SLACK));
  }

  public boolean exceeds(Quantity other) {
    require(other);
    return value > other.value;
  }

  /** Makes this a step of the working. The reader sees the message {@code name.<name>}. */
  public Quantity named(String name) {
    return named(name, null);
  }

  /** A step that one working holds several times, told apart by the label of {@code scope}. */
  public Quantity named(String name, @Nullable String scope) {
    // Only a working shows a step within a scope, so a figure must be named without one.
    if (operation == null && scope != null) {
      return this;
    }
    return same(
        value, measure, name, remarks == null && scope == null ? null : remarks().inScope(scope));
  }

  /** The same value, written as another measure of the same dimension. */
  public Quantity as(Measure other) {
    if (powers != other.powers) {
      throw new DimensionException(dimension(), other.dimension().in(dimension().currency()));
    }
    return same(value, other, null, null);
  }

  /** An estimate with the range that its measured errors give. It keeps its name. */
  public Quantity within(double low, double high) {
    return same(value, measure, name, Remarks.ofRange(low, high).inScope(scope()));
  }

  /** Cuts the range off at a physical floor. */
  public Quantity rangeAbove(Quantity least) {
    require(least);
    return within(Math.min(value, Math.max(low().value, least.value)), high().value);
  }

  /** Cuts the range off at a physical ceiling. */
  public Quantity rangeBelow(Quantity most) {
    require(most);
    return within(low().value, Math.max(value, Math.min(high().value, most.value)));
  }

  /** Written with this many significant digits, and in words where it is large. */
  public Quantity rounded(int digits) {
    return same(Decimal.round(value, digits).value(), measure, null, Remarks.ofDigits(digits));
  }

  /** Another value of the same kind with no working, such as one end of a range. */
  public Quantity withValue(double other) {
    Operation how = operation == null ? null : Operation.VALUE;
    return new Quantity(other, measure, powers, currency, how, null, null, null, null);
  }

  /** The same value and name. Whatever is computed from it keeps no record of its derivation. */
  public Quantity withoutWorking() {
    return new Quantity(value, measure, powers, currency, null, null, null, name, null);
  }

  public double value() {
    return value;
  }

  public Measure measure() {
    return measure;
  }

  public Dimension dimension() {
    return currency == null && powers == measure.powers
        ? measure.dimension()
        : Powers.dimension(powers, currency == null ? Dimension.DOLLAR : currency);
  }

  public String baseUnit() {
    return measure == Measure.OTHER || measure == Measure.MONEY
        ? dimension().symbol()
        : measure.baseUnit();
  }

  public Operation operation() {
    return operation == null ? Operation.VALUE : operation;
  }

  public @Nullable Quantity left() {
    return left;
  }

  public @Nullable Quantity right() {
    return right;
  }

  public @Nullable String name() {
    return name;
  }

  public @Nullable String scope() {
    return remarks().scope();
  }

  /** The path of the data field that this is, if it is one. */
  public @Nullable String source() {
    return remarks().source();
  }

  public boolean unverified() {
    return remarks().unverified();
  }

  /** The digits asked for by {@link #rounded}, or 0. */
  public int digits() {
    return remarks().digits();
  }

  public boolean hasRange() {
    return remarks().low() < remarks().high();
  }

  public Quantity low() {
    return hasRange() ? withValue(remarks().low()) : this;
  }

  public Quantity high() {
    return hasRange() ? withValue(remarks().high()) : this;
  }

  private Quantity combine(Operation how, double result, Quantity other) {
    require(other);
    return derived(how, result, Measure.ofSum(measure, other.measure), powers, other);
  }

  private Quantity whole(Operation how, double result) {
    return derived(how, result, measure == Measure.NUMBER ? Measure.COUNT : measure, powers, null);
  }

  private Remarks remarks() {
    return remarks == null ? Remarks.NONE : remarks;
  }

  private Quantity same(
      double result, Measure kind, @Nullable String called, @Nullable Remarks added) {
    return operation == null
        ? new Quantity(result, kind, powers, currency, null, null, null, called, added)
        : new Quantity(result, kind, powers, currency, Operation.SAME, this, null, called, added);
  }

  private Quantity derived(
      Operation how, double result, Measure kind, int unit, @Nullable Quantity other) {
    String money =
        other == null || (currency == null && other.currency == null)
            ? currency
            : sharedCurrency(other);
    return operation == null || (other != null && other.operation == null)
        ? new Quantity(result, kind, unit, money, null, null, null, null, null)
        : new Quantity(result, kind, unit, money, how, this, other, null, null);
  }

  /** Amounts in two currencies never combine. */
  private @Nullable String sharedCurrency(Quantity other) {
    if (!Powers.hasMoney(powers)) {
      return other.currency;
    }
    if (Powers.hasMoney(other.powers) && !Objects.equals(currency, other.currency)) {
      throw new DimensionException(dimension(), other.dimension());
    }
    return currency;
  }

  private void require(Quantity like) {
    if (powers != like.powers) {
      throw new DimensionException(dimension(), like.dimension());
    }
    if (currency != null || like.currency != null) {
      sharedCurrency(like);
    }
  }
}
