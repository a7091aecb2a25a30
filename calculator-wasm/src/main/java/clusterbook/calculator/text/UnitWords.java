package clusterbook.calculator.text;

import clusterbook.calculator.quantity.Decimal;
import java.util.ArrayList;
import java.util.List;

/** Words for units or scales in the handbook's languages, each with the number it stands for. */
final class UnitWords {
  private static final String CYRILLIC = "авгдеиклмнопрстфчыэб";
  private static final String LATIN = "avgdeiklmnoprstfhyeb";
  private static final int LONGEST_ENDING = 2;

  private record Word(String stem, int longestEnding, double value) {
    boolean matches(String typed) {
      boolean matches = typed.startsWith(stem) && typed.length() <= stem.length() + longestEnding;
      // Digits are no ending: "2 hours 30" is not two hours.
      for (int at = stem.length(); matches && at < typed.length(); at++) {
        matches = typed.charAt(at) >= 'a' || typed.charAt(at) == '.';
      }
      return matches;
    }
  }

  private final List<Word> words = new ArrayList<>();

  /** Each line has a number, then its words. A star stands for a short ending, as of a plural. */
  UnitWords(String table) {
    for (String line : Words.split(table, '\n')) {
      List<String> entries = Words.split(line, ' ');
      double value = Decimal.parse(entries.get(0), 1);
      for (String entry : entries.subList(1, entries.size())) {
        String stem = transliterate(entry.replace("*", ""));
        words.add(new Word(stem, entry.endsWith("*") ? LONGEST_ENDING : 0, value));
      }
    }
  }

  /** The number that a transliterated word stands for, or NaN. */
  double value(String latin) {
    String typed = Words.lower(latin);
    for (Word word : words) {
      if (word.matches(typed)) {
        return word.value;
      }
    }
    return Double.NaN;
  }

  /** Russian units are their Latin twins letter for letter. Only Б keeps its case. */
  static String transliterate(String text) {
    StringBuilder out = new StringBuilder();
    for (char c : text.toCharArray()) {
      int index = CYRILLIC.indexOf(c >= 'А' && c <= 'Я' ? c + ' ' : c);
      if (c != ' ') {
        out.append(c == 'Б' ? 'B' : c == 'у' ? 'u' : index < 0 ? c : LATIN.charAt(index));
      }
    }
    return out.toString();
  }
}
