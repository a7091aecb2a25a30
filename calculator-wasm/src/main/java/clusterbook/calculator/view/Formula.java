package clusterbook.calculator.view;

import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Operation;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.quantity.Unit;
import clusterbook.calculator.text.Language;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes how a quantity was derived, down to the named steps that it rests on. */
final class Formula {
  private static final int SUM = 1;
  private static final int PRODUCT = 2;
  private static final int ATOM = 4;

  private final DataNames names;
  private final boolean inWords;

  /** The unit that values of its measure are written in here, in place of a conversion. */
  private final @Nullable Unit unit;

  private Formula(DataNames names, boolean inWords, @Nullable Unit unit) {
    this.names = names;
    this.inWords = inWords;
    this.unit = unit;
  }

  static String inWords(Quantity body, DataNames names) {
    return new Formula(names, true, null).write(body, 0);
  }

  static String inNumbers(Quantity body, DataNames names) {
    return new Formula(names, false, null).write(body, 0);
  }

  static boolean isStep(Quantity quantity) {
    return quantity.name() != null || quantity.operation() == Operation.DATUM;
  }

  static boolean isSameStep(Quantity one, Quantity other) {
    return Objects.equals(one.name(), other.name())
        && Objects.equals(one.scope(), other.scope())
        && Objects.equals(one.source(), other.source());
  }

  /** What a step stands for: a formula, a value, or another step under a different name. */
  static Quantity body(Quantity step) {
    Quantity body = step;
    while (body.operation() == Operation.SAME && (body.name() == null || isSameStep(body, step))) {
      body = Objects.requireNonNull(body.left());
    }
    return body;
  }

  static String label(Quantity step, Language language) {
    return label(step, DataNames.byId(language));
  }

  static String label(Quantity step, DataNames names) {
    Language language = names.language();
    String name = step.name();
    String scope = step.scope();
    if (name == null) {
      String source = step.source();
      return source == null ? "" : names.label(source);
    }
    return scope == null
        ? language.label(name)
        : language.text("name.in-scope", language.label(name), language.label(scope));
  }

  private String write(Quantity term, int binding) {
    Quantity left = term.left();
    if (isStep(term) || left == null) {
      String text = inWords && isStep(term) ? label(term, names) : number(term);
      return binding > 0 && text.startsWith("−") ? "(" + text + ")" : text;
    }
    String converted = withoutConversion(term, left, binding);
    if (converted != null) {
      return converted;
    }
    return switch (term.operation()) {
      case PLUS -> infix(term, " + ", SUM, SUM, binding);
      case MINUS -> infix(term, " − ", SUM, PRODUCT, binding);
      case TIMES -> infix(term, " × ", PRODUCT, PRODUCT, binding);
      case PER -> infix(term, " ÷ ", PRODUCT, ATOM, binding);
      case POWER -> write(left, ATOM) + " ^ " + write(right(term), ATOM);
      case MAX -> "max(" + write(left, 0) + "; " + write(right(term), 0) + ")";
      case MIN -> "min(" + write(left, 0) + "; " + write(right(term), 0) + ")";
      case CEIL -> "⌈" + write(left, 0) + "⌉";
      case FLOOR -> "⌊" + write(left, 0) + "⌋";
      case LOG2 -> "log₂(" + write(left, 0) + ")";
      default -> write(left, binding);
    };
  }

  private String number(Quantity term) {
    // One hour would otherwise read as 60 min.
    Unit shown = unit != null && term.measure() == unit.measure() ? unit : oneOf(term);
    return shown == null ? names.language().format(term) : names.language().format(term, shown);
  }

  /**
   * A change of unit is no step for a reader: a duration ÷ 1 h is that duration in hours, and 730 ×
   * an hour is 730 h. Null for any other term.
   */
  @SuppressWarnings("ReferenceEquality")
  private @Nullable String withoutConversion(Quantity term, Quantity left, int binding) {
    Unit one = term.right() == null ? null : oneOf(right(term));
    if (one != null && term.operation() == Operation.PER && showsValueOf(one.measure(), left)) {
      return new Formula(names, inWords, one).write(left, binding);
    }
    Quantity last = left.operation() == Operation.TIMES ? right(left) : left;
    if (one == null
        || term.operation() != Operation.TIMES
        || right(term) != Unit.HOUR
        || !isStep(last)
        || !last.dimension().isNone()) {
      return null;
    }
    String hours =
        inWords ? label(last, names) : names.language().format(last.times(Unit.HOUR), one);
    String text =
        last == left ? hours : write(Objects.requireNonNull(left.left()), PRODUCT) + " × " + hours;
    return binding > PRODUCT && last != left ? "(" + text + ")" : text;
  }

  /** The unit of which a term is exactly one, if it is a bare value and not a step. */
  private static @Nullable Unit oneOf(Quantity term) {
    if (isStep(term) || term.left() != null || term.measure() == Measure.MONEY) {
      return null;
    }
    for (Unit each : Unit.all()) {
      if (each.measure() == term.measure() && each.factor() == term.value()) {
        return each;
      }
    }
    return null;
  }

  /** Whether a term has this measure by way of a value that is written out in it. */
  private static boolean showsValueOf(Measure measure, @Nullable Quantity term) {
    return term != null
        && term.measure() == measure
        && (isStep(term)
            || term.left() == null
            || showsValueOf(measure, term.left())
            || showsValueOf(measure, term.right()));
  }

  private String infix(Quantity term, String sign, int strength, int rightBinding, int binding) {
    String left = write(Objects.requireNonNull(term.left()), strength);
    String text = left + sign + write(right(term), rightBinding);
    return strength < binding ? "(" + text + ")" : text;
  }

  private static Quantity right(Quantity term) {
    return Objects.requireNonNull(term.right());
  }
}
