package clusterbook.calculator.view;

import clusterbook.calculator.calculators.Calculator;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.result.Figure;
import clusterbook.calculator.result.Result;
import clusterbook.calculator.result.Verdict;
import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.List;

/**
 * What an author's {@code show} leaves of a calculator. Naming an input hides the other inputs;
 * naming a part of the result hides its other parts, except the sentence and the notes.
 */
public final class Selection {
  /** In {@code lock}, every input. */
  public static final String ALL = "all";

  public static final String NO_INPUTS = "no-inputs";
  public static final String CHARTS = "charts";
  public static final String TABLES = "tables";
  public static final String LAUNCH = "launch";

  private final List<?> show;
  private final List<String> lockable = new ArrayList<>();
  private final List<String> showable = Words.split("no-inputs charts tables launch", ' ');
  private boolean choosesInputs;
  private boolean choosesResult;

  public Selection(Calculator calculator, List<?> show) {
    this.show = show;
    for (Input input : calculator.inputs()) {
      lockable.add(input.name());
    }
    showable.addAll(lockable);
    showable.addAll(calculator.figures());
    showable.addAll(calculator.verdicts());
    for (Object name : show) {
      boolean input = lockable.contains(name) || NO_INPUTS.equals(name);
      choosesInputs |= input;
      choosesResult |= !input && showable.contains(name);
    }
    lockable.add(ALL);
  }

  /** The names that {@code lock} takes. */
  public List<String> lockable() {
    return lockable;
  }

  /** The names that {@code show} takes. */
  public List<String> showable() {
    return showable;
  }

  /** The chosen inputs are all unfolded. */
  public List<Input> inputs(List<Input> all) {
    List<Input> chosen = new ArrayList<>();
    for (Input input : all) {
      if (show.contains(input.name())) {
        chosen.add(input.asMain());
      }
    }
    return choosesInputs ? chosen : all;
  }

  /** The chosen figures all lead. */
  public Result result(Result all) {
    if (!choosesResult) {
      return all;
    }
    List<Figure> figures = new ArrayList<>();
    for (Figure figure : all.figures()) {
      if (show.contains(figure.name())) {
        figures.add(new Figure(figure.name(), figure.quantity(), true));
      }
    }
    List<Verdict> verdicts = new ArrayList<>();
    for (Verdict verdict : all.verdicts()) {
      if (show.contains(verdict.name())) {
        verdicts.add(verdict);
      }
    }
    return new Result(
        all.calculator(),
        all.values(),
        all.chosen(),
        figures,
        verdicts,
        all.summary(),
        all.notes(),
        show.contains(CHARTS) ? all.charts() : List.of(),
        List.of(),
        show.contains(TABLES) ? all.tables() : List.of(),
        show.contains(LAUNCH) ? all.launcher() : null);
  }
}
