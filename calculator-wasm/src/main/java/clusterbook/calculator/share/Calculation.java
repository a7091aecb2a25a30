package clusterbook.calculator.share;

import clusterbook.calculator.calculators.Calculator;
import clusterbook.calculator.catalog.Catalog;
import clusterbook.calculator.inputs.Group;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.result.Result;
import clusterbook.calculator.text.Notation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A result and what was given for it. Values to share come from the result's record alone, which
 * holds no private text and has a pasted config as its shape.
 */
public final class Calculation {
  private final Calculator calculator;
  private final Catalog catalog;
  private final Result result;
  private final List<Input> inputs;

  /** The names of the inputs that were set, by the author or by a pasted config. */
  private final List<String> set = new ArrayList<>();

  private boolean withholdsText;

  public Calculation(
      Calculator calculator, Map<String, String> given, Result result, Catalog catalog) {
    this.calculator = calculator;
    this.catalog = catalog;
    this.result = result;
    this.inputs = calculator.inputsFor(given);

    for (Input input : inputs) {
      String text = given.getOrDefault(input.name(), "").trim();
      if (!text.isEmpty()) {
        set.add(input.name());

        withholdsText |=
            input.type() == Input.Type.TEXT
                && input.group() != Group.SHAPE
                && !result.values().containsKey(input.name());
      }
    }
    set.addAll(result.chosen().keySet());
  }

  /** Whether the result rests on pasted text that no link or embed will carry. */
  public boolean withholdsText() {
    return withholdsText;
  }

  Calculator calculator() {
    return calculator;
  }

  Catalog catalog() {
    return catalog;
  }

  Result result() {
    return result;
  }

  List<Input> inputs() {
    return inputs;
  }

  /** The inputs that a quotation names: the main ones, and the others that were set. */
  List<Input> notable(List<Input> among) {
    List<Input> notable = new ArrayList<>();
    for (Input input : among) {
      if (input.main() || (set.contains(input.name()) && input.group() != Group.SHAPE)) {
        notable.add(input);
      }
    }
    return notable;
  }

  /**
   * The values that give this result. One that follows from others is left out unless it was set,
   * so that it goes on following them: another GPU brings its own price.
   */
  Map<String, String> startingValues() {
    Map<String, String> used = result.inputs();
    Map<String, String> values = new LinkedHashMap<>();
    for (Input input : inputs) {
      String value = used.get(input.name());
      boolean wanted = set.contains(input.name()) || (input.main() && input.fallback() != null);
      if (value != null && wanted) {
        values.put(input.name(), value);
      }
    }
    return values;
  }

  /** What an embedded calculator will show, which lacks any withheld text. */
  Result embeddedResult() {
    return withholdsText ? calculator.run(startingValues(), catalog, Notation.FLAG) : result;
  }
}
