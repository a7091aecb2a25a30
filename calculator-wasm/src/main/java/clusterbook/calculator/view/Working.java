package clusterbook.calculator.view;

import clusterbook.calculator.quantity.Operation;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.text.Language;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steps behind a quantity, read off its record of derivation. */
public final class Working {
  private Working() {}

  /**
   * One line of a working: label = formula = numbers = value.
   *
   * @param label empty for a quantity that has no name
   * @param formula in words; empty for an input or a data field
   * @param numbers the formula with the reader's numbers in it; empty where it would add nothing
   * @param source the data field that the value is, such as {@code gpu[b200].memory}
   * @param depth how many steps lie between this one and the first
   */
  public record Step(
      Quantity quantity,
      String label,
      String formula,
      String numbers,
      String value,
      @Nullable String source,
      boolean unverified,
      int depth) {}

  /** The quantity's own step, then those it rests on, nearest first, each once. */
  public static List<Step> steps(Quantity quantity, Language language) {
    return steps(quantity, language, Integer.MAX_VALUE);
  }

  public static List<Step> steps(Quantity quantity, Language language, int maxDepth) {
    return steps(quantity, DataNames.byId(language), maxDepth);
  }

  static List<Step> steps(Quantity quantity, DataNames names, int maxDepth) {
    List<Step> steps = new ArrayList<>();
    List<Quantity> found = new ArrayList<>();
    found.add(outermostStep(quantity));
    for (int depth = 0; steps.size() < found.size() && depth <= maxDepth; depth++) {
      for (int end = found.size(); steps.size() < end; ) {
        Quantity next = found.get(steps.size());
        steps.add(step(next, names, depth));
        collect(Formula.body(next), found, true);
      }
    }
    return steps;
  }

  /** Every step that some quantities rest on, themselves first. */
  public static List<Quantity> quantities(Quantity... roots) {
    List<Quantity> found = new ArrayList<>();
    for (Quantity root : roots) {
      found.add(outermostStep(root));
    }
    for (int i = 0; i < found.size(); i++) {
      collect(Formula.body(found.get(i)), found, true);
    }
    return found;
  }

  /** Rounding a figure, or giving it a range, makes no step of its own. */
  private static Quantity outermostStep(Quantity quantity) {
    Quantity inner = quantity.left();
    boolean wrapper = quantity.operation() == Operation.SAME && quantity.name() == null;
    return wrapper && inner != null && Formula.body(quantity).name() != null
        ? outermostStep(inner)
        : quantity;
  }

  private static Step step(Quantity quantity, DataNames names, int depth) {
    Quantity body = Formula.body(quantity);
    boolean given = body.left() == null;
    String formula = given ? "" : Formula.inWords(body, names);
    String numbers = given ? "" : Formula.inNumbers(body, names);
    String value = names.language().format(quantity);
    return new Step(
        quantity,
        Formula.label(quantity, names),
        formula,
        numbers.equals(value) || numbers.equals(formula) ? "" : numbers,
        value,
        given ? body.source() : null,
        given && body.unverified(),
        depth);
  }

  private static void collect(@Nullable Quantity term, List<Quantity> found, boolean whole) {
    if (term == null || (whole && term.left() == null)) {
      return;
    }
    if (!Formula.isStep(term)) {
      collect(term.left(), found, false);
      collect(term.right(), found, false);
      return;
    }
    for (int i = 0; i < found.size(); i++) {
      Quantity known = found.get(i);
      if (known.value() == term.value() && Formula.isSameStep(known, term)) {
        return;
      }
    }
    found.add(term);
  }
}
