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

  /** Stems of the word for a node in the handbook's languages. */
  private static final List<String> NODE_WORDS =
      Words.split("node узл Узл узел Узел ノード 노드 üğüm", ' ');

  private RunCells() {}

  static boolean isMissing(String cell) {
    return cell.isEmpty() || MISSING.contains(Words.lower(cell));
  }

  static boolean namesNodes(String heading) {
    for (String word : NODE_WORDS) {
      if (Words.lower(heading).contains(word)) {
        return true;
      }
    }
    return false;
  }

  /** Reads {@code 8}, {@code 1,024}, {@code 2 nodes}, {@code 2ノード} or {@code 2× H100}. */
  static double nodes(String cell) {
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
    if (name && !namesNodes(rest)) {
      return Double.NaN;
    }
    String digits = cell.substring(0, end);
    boolean grouped = QuantityReader.isAmbiguous(digits) && digits.indexOf('.') >= 0;
    return number(digits, grouped);
  }

  /** Reads a number, leaving out the words of its unit but not a scale such as {@code k}. */
  static double throughput(String cell, boolean decimalComma) {
    String text = cell;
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

  /** Whether a number's marks make sense only with a comma as the decimal mark. */
  static boolean needsDecimalComma(String cell) {
    double withComma = throughput(cell, true);
    double withPoint = throughput(cell, false);
    boolean sameComma =
        cell.indexOf(',') >= 0
            && withComma == withPoint
            && cell.indexOf(',') == cell.lastIndexOf(',');
    return !Double.isNaN(withComma) && (Double.isNaN(withPoint) || sameComma);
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
