package clusterbook.calculator.text;

import clusterbook.calculator.quantity.Decimal;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.quantity.Unit;
import org.jspecify.annotations.Nullable;

/**
 * Reads a number and its unit as people type them: {@code 141GB}, {@code 4,8 ТБ/с}, {@code 70B}.
 */
public final class QuantityReader {
  private static final int MAX_LENGTH = 100;
  private static final String GROUP_ONLY = " _'’";

  private QuantityReader() {}

  /** The value in base units, or a {@link Refusal} that says what to write. */
  public static Quantity read(String typed, Measure measure, Notation notation) {
    return read(typed, measure, notation, 1);
  }

  /** The same, but a number without any unit is in the unit {@code bare}, as 500 is for 500 ms. */
  public static Quantity read(String typed, Measure measure, Notation notation, Unit bare) {
    return read(typed, measure, notation, bare.factor());
  }

  private static Quantity read(String typed, Measure measure, Notation notation, double bare) {
    String quoted = Words.excerpt(typed);
    Message example = Message.of("example." + measure.key());
    String text = typed.length() > MAX_LENGTH ? "" : withUnitLast(Words.plain(typed));
    int end = numberEnd(text);
    String digits = withPoint(text.substring(0, end), notation);
    if (digits == null || Double.isNaN(Decimal.parse(digits, 1))) {
      throw new Refusal("error.not-a-number", quoted, example);
    }
    String suffix = text.substring(end).trim();
    if (suffix.isEmpty() && notation.needsUnit() && !measure.dimension().isNone()) {
      throw new Refusal("error.needs-unit", quoted, example);
    }
    double value =
        measure == Measure.NUMBER && suffix.startsWith(":")
            ? Decimal.parse(digits, 1) / secondTerm(suffix, notation, quoted)
            : Decimal.parse(
                digits,
                suffix.isEmpty() ? bare : UnitReader.factor(suffix, measure, digits, quoted));
    if (Double.isInfinite(value)) {
      throw new Refusal("error.beyond-numbers", quoted);
    }
    return Quantity.of(value, measure);
  }

  /** Whether one mark stands before three digits, as in {@code 1.500}, which has two readings. */
  public static boolean isAmbiguous(String typed) {
    String text = withUnitLast(Words.plain(typed));
    String number = text.substring(0, numberEnd(text));
    int mark = Math.max(number.indexOf('.'), number.indexOf(','));
    return mark == number.length() - 4 && mark > 0 && isGrouped(number, number.charAt(mark));
  }

  /** What follows the colon of a ratio, such as the 1 of an oversubscription of {@code 2:1}. */
  private static double secondTerm(String suffix, Notation notation, String quoted) {
    String digits = withPoint(suffix.substring(1).trim(), notation);
    double term = digits == null ? Double.NaN : Decimal.parse(digits, 1);
    if (!(term > 0) || Double.isInfinite(term)) {
      throw new Refusal("error.not-a-number", quoted, Message.of("example.number"));
    }
    return term;
  }

  /** Prices start with their sign, and so do percentages in Turkish. */
  private static String withUnitLast(String text) {
    boolean leads = text.startsWith("$") || text.startsWith("%");
    return leads ? text.substring(1).trim() + text.charAt(0) : text;
  }

  private static int numberEnd(String text) {
    int end = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
    while (end < text.length()) {
      char c = text.charAt(end);
      boolean joins =
          (GROUP_ONLY.indexOf(c) >= 0 || c == 'e' || c == 'E') && isDigit(text, end + 1);
      if (isDigit(text, end) || c == '.' || c == ',' || joins) {
        end++;
      } else if ((text.startsWith("-", end + 1) || text.startsWith("+", end + 1))
          && (c == 'e' || c == 'E')) {
        end += 2;
      } else {
        break;
      }
    }
    return end;
  }

  /** The number without thousands marks and with a point, or null where the marks make no sense. */
  private static @Nullable String withPoint(String number, Notation notation) {
    int decimal = Math.max(number.lastIndexOf('.'), number.lastIndexOf(','));
    if (decimal >= 0) {
      char mark = number.charAt(decimal);
      boolean repeated = number.indexOf(mark) < decimal;
      boolean mayGroup =
          mark != notation.decimalMark() && (repeated || mark == notation.groupMark());
      decimal = mayGroup && isGrouped(number, mark) ? -1 : decimal;
    }
    String whole = decimal < 0 ? number : number.substring(0, decimal);
    for (char mark : (".," + GROUP_ONLY).toCharArray()) {
      if (whole.indexOf(mark) >= 0) {
        if (mark == notation.decimalMark() || !isGrouped(whole, mark)) {
          return null;
        }
        whole = Words.join(Words.split(whole, mark), "");
      }
    }
    return decimal < 0 ? whole : whole + "." + number.substring(decimal + 1);
  }

  /** Whether the mark, and nothing else, stands between groups of three digits. */
  private static boolean isGrouped(String number, char mark) {
    int start = isDigit(number, 0) ? 0 : 1;
    for (int i = start; i < number.length(); i++) {
      boolean markPlace = (number.length() - i) % 4 == 0;
      if (markPlace ? number.charAt(i) != mark : !isDigit(number, i)) {
        return false;
      }
    }
    return number.charAt(0) != mark && isDigit(number, start) && number.charAt(start) != '0';
  }

  private static boolean isDigit(String text, int at) {
    return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
  }
}
