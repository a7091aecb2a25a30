package clusterbook.calculator.view;

import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.text.Language;

/**
 * A working as spans and links alone, so that it may stand inside a paragraph, a heading or a cell.
 */
public final class WorkingHtml {
  /** How far back a figure in prose is explained; its calculator has the rest. */
  private static final int PROSE_DEPTH = 2;

  private WorkingHtml() {}

  public static String of(Quantity quantity, Language language) {
    return of(quantity, DataNames.byId(language));
  }

  /** Internal: with the catalogue's names for its data, and links to their sources. */
  public static String of(Quantity quantity, DataNames names) {
    StringBuilder steps = new StringBuilder();
    for (Working.Step step : Working.steps(quantity, names, PROSE_DEPTH)) {
      steps.append(step(step, names));
    }
    return Html.section("span", "cb-working", steps);
  }

  /** The name and value on one line, then the formula in words, then in the reader's numbers. */
  static String step(Working.Step step, DataNames names) {
    Language language = names.language();
    String name = step.label().isEmpty() ? "" : step.label() + " = ";
    String head = Html.escape(name + step.value());
    if (step.unverified()) {
      head += " " + Html.text("span", language.text("view.unverified"), "class", "cb-unverified");
    }
    String source = step.source();
    return Html.section(
        "span",
        "cb-step",
        Html.section("span", "cb-step-name", head)
            + line("cb-step-formula", step.formula().isEmpty() ? "" : "= " + step.formula())
            + line("cb-step-numbers", step.numbers().isEmpty() ? "" : "= " + step.numbers())
            + Html.section(
                "span", "cb-step-formula", source == null ? "" : " " + names.sourceHtml(source)));
  }

  /** The space keeps the lines apart where no style sheet does, as in a feed. */
  private static String line(String cssClass, String text) {
    return text.isEmpty() ? "" : Html.text("span", " " + text, "class", cssClass);
  }
}
