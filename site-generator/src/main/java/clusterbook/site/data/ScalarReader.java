package clusterbook.site.data;

import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.text.Language;
import clusterbook.calculator.text.Notation;
import clusterbook.calculator.text.QuantityReader;
import clusterbook.calculator.text.Refusal;
import clusterbook.calculator.text.Words;
import clusterbook.site.data.FieldType.Amount;
import clusterbook.site.data.FieldType.Choice;
import clusterbook.site.data.FieldType.Reference;
import clusterbook.site.problems.Problems;
import clusterbook.site.source.YamlNode.Scalar;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one written value as its field's type. A value that it refuses is an error, and null. */
record ScalarReader(DataFolder folder, Language english, Problems problems) {
  @Nullable Object read(String key, FieldType type, Scalar scalar) {
    if (type instanceof Amount amount) {
      return amount(key, amount, scalar);
    }
    if (type instanceof Choice choice) {
      return word(key, choice.words(), scalar, false);
    }
    if (type instanceof Reference reference) {
      return word(Schema.noun(reference.kind()), folder.ids(reference.kind()), scalar, true);
    }
    if (type instanceof FieldType.Flag) {
      return flag(key, scalar);
    }
    return type instanceof FieldType.Date ? date(key, scalar) : scalar.text().strip();
  }

  @Nullable Quantity amount(String key, Amount amount, Scalar scalar) {
    Measure measure = amount.measure();
    Quantity quantity;
    try {
      quantity = QuantityReader.read(scalar.text(), measure, Notation.DATA);
    } catch (Refusal refusal) {
      problems.error(scalar.position(), key + ": " + english.text(refusal.message()));
      return null;
    }
    String written = ", not \"" + Words.excerpt(scalar.text()) + "\"";
    if (quantity.value() <= 0 && amount.min() > 0) {
      problems.error(scalar.position(), key + " must be above zero" + written);
    } else if (quantity.value() < amount.min() || quantity.value() > amount.max()) {
      String min = Words.plain(english.format(Quantity.of(amount.min(), measure)));
      String max = Words.plain(english.format(Quantity.of(amount.max(), measure)));
      problems.error(scalar.position(), key + " must be from " + min + " to " + max + written);
    } else if (measure.isCount() && quantity.value() % 1 != 0) {
      problems.error(scalar.position(), key + " must be a whole number" + written);
    } else {
      return quantity;
    }
    return null;
  }

  private @Nullable String word(String noun, List<String> known, Scalar scalar, boolean item) {
    String word = Words.lower(Words.plain(scalar.text()));
    if (known.contains(word)) {
      return word;
    }
    problems.error(
        scalar.position(),
        item
            ? DidYouMean.unknownItem(noun, scalar.text(), known)
            : DidYouMean.unknown(noun, scalar.text(), known));
    return null;
  }

  private @Nullable Boolean flag(String key, Scalar scalar) {
    String word = Words.lower(Words.plain(scalar.text()));
    boolean yes = word.equals("true") || word.equals("yes");
    if (yes || word.equals("false") || word.equals("no")) {
      return yes;
    }
    problems.error(
        scalar.position(),
        key + " must be true or false, not \"" + Words.excerpt(scalar.text()) + "\"");
    return null;
  }

  private @Nullable String date(String key, Scalar scalar) {
    String text = Words.plain(scalar.text());
    if (text.equals("undated") || isDayMonthOrYear(text)) {
      return text;
    }
    problems.error(
        scalar.position(),
        key + ": \"" + Words.excerpt(text) + "\" is not 2026-10-23, 2026-10, 2026 or undated");
    return null;
  }

  private static boolean isDayMonthOrYear(String text) {
    try {
      LocalDate.parse(text + (text.length() == 4 ? "-01-01" : text.length() == 7 ? "-01" : ""));
      return true;
    } catch (DateTimeParseException notADate) {
      return false;
    }
  }
}
