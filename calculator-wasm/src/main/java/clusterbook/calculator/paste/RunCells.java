package clusterbook.calculator.paste;

import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.text.Notation;
import clusterbook.calculator.text.QuantityReader;
import clusterbook.calculator.text.Refusal;
import clusterbook.calculator.text.Words;
import java.util.List;

/** What one cell of a table of runs says. A number that cannot be read is NaN. */
final class RunCells {
  private static final Notation COMMA = new Notation(',', '.', false);
  private static final List<String> MISSING = Words.split("- -- — ? n/a na nan oom", ' ');

  /** A longer unit is a misreading, such as watts for weeks. */
  private static final double DAY = 86_400;

  private RunCells() {}

  static boolean isMissing(String cell) {
    return cell.isEmpty() || MISSING.contains(Words.lower(cell));
  }

  static boolean isNodes(String cell) {
    return !Double.isNaN(nodes(cell));
  }

  /** Reads {@code 8}, {@code 1,024}, {@code 2 nodes}, {@code 2ノード} or {@code 2× H100}. */
  static double nodes(String cell) {
    if (Words.lower(cell).contains("e+")) {
      // A spreadsheet's scientific format.
      return number(cell, needsMark(cell, true));
    }
    int end = 0;
    while (PastedTable.isDigit(cell, end)
        || (end > 0
            && PastedTable.isDigit(cell, end + 1)
            && ",. ".indexOf(cell.charAt(end)) >= 0)) {
      end++;
    }
    String rest = cell.substring(end);
    // A Latin letter straight after the digits makes a name, such as 7B.
    boolean name = !rest.isEmpty() && rest.charAt(0) <= 'z' && " x".indexOf(rest.charAt(0)) < 0;
    if (name && !RunHeading.namesNodes(rest) && !RunHeading.namesGpus(rest)) {
      return Double.NaN;
    }
    String digits = cell.substring(0, end);
    boolean grouped = QuantityReader.isAmbiguous(digits) && digits.indexOf('.') >= 0;
    return number(digits, grouped);
  }

  /** Reads a number, leaving out the words of its unit but not a scale such as {@code k}. */
  static double throughput(String cell, boolean decimalComma) {
    // A speed-up or an efficiency ends in a sign of its own.
    boolean signed = !cell.isEmpty() && "%x×倍배".indexOf(cell.charAt(cell.length() - 1)) >= 0;
    String text = signed ? cell.substring(0, cell.length() - 1) : cell.replace("%", "");
    double value = number(text, decimalComma);
    for (int at = text.length() - 1;
        Double.isNaN(value) && at > 0 && !PastedTable.isDigit(text, at);
        at--) {
      if (text.charAt(at) == ' ') {
        value = number(text.substring(0, at), decimalComma);
      }
    }
    return value;
  }

  /** The seconds of a cell that is plainly a time: {@code 100s}, {@code 1.5 h} or {@code 1:40}. */
  static double seconds(String cell, boolean decimalComma) {
    if (cell.indexOf(':') > 0) {
      double seconds = 0;
      for (String part : Words.split(cell, ':')) {
        seconds = seconds * 60 + number(part, decimalComma);
      }
      return seconds;
    }
    int unit = cell.length();
    while (unit > 0 && !PastedTable.isDigit(cell, unit - 1)) {
      unit--;
    }
    return number(cell.substring(0, unit), decimalComma) * secondsInUnit(cell.substring(unit));
  }

  static double secondsInUnit(String word) {
    if (word.trim().compareTo("A") < 0) {
      return Double.NaN;
    }
    try {
      double seconds = QuantityReader.read("1 " + word, Measure.TIME, Notation.FLAG).value();
      return seconds <= DAY ? seconds : Double.NaN;
    } catch (Refusal noUnit) {
      return Double.NaN;
    }
  }

  /** The number of a cell, whatever it measures. */
  static double value(String cell, boolean decimalComma) {
    double seconds = seconds(cell, decimalComma);
    return Double.isNaN(seconds) ? throughput(cell, decimalComma) : seconds;
  }

  /** Whether a number's marks make sense only with this decimal mark. */
  static boolean needsMark(String cell, boolean comma) {
    char mark = comma ? ',' : '.';
    double with = value(cell, comma);
    double without = value(cell, !comma);
    // Both readings forgive one foreign decimal mark, as in 1,5.
    int at = cell.indexOf(mark);
    boolean forgiven =
        with == without
            && PastedTable.isDigit(cell, at + 1)
            && at >= 0
            && at == cell.lastIndexOf(mark);
    return !Double.isNaN(with) && (Double.isNaN(without) || forgiven);
  }

  private static double number(String text, boolean decimalComma) {
    if (text.indexOf(':') >= 0) {
      return Double.NaN;
    }
    try {
      return QuantityReader.read(text, Measure.NUMBER, decimalComma ? COMMA : Notation.FLAG)
          .value();
    } catch (Refusal notANumber) {
      return Double.NaN;
    }
  }
}
