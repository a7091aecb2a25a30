package clusterbook.calculator.share;

import clusterbook.calculator.calculators.Calculator;
import clusterbook.calculator.catalog.Catalog;
import clusterbook.calculator.inputs.Group;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.inputs.InputValue;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.result.Result;
import clusterbook.calculator.text.Notation;
import clusterbook.calculator.text.Words;
import clusterbook.calculator.view.Locks;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A result and what was chosen for it. What is shared holds no private text, and has a pasted
 * config as its shape.
 */
public final class Calculation {
  private final Calculator calculator;
  private final Catalog catalog;
  private final Result result;
  private final List<Input> inputs;
  private final Map<String, String> chosen = new LinkedHashMap<>();
  private boolean withholdsText;

  /** {@code given} is in flag notation, and may hold the inputs of another workload too. */
  public Calculation(
      Calculator calculator, Map<String, String> given, Result result, Catalog catalog) {
    this.calculator = calculator;
    this.catalog = catalog;
    this.result = result;
    this.inputs = calculator.inputsFor(given);
    chosen.putAll(result.chosen());
    List<String> idle = calculator.idleInputs(given);
    for (Input input : calculator.inputs()) {
      String text = given.getOrDefault(input.name(), "");
      if (Words.plain(text).isEmpty()) {
        continue;
      }
      if (idle.contains(input.name())) {
        chosen.put(input.name(), text);
      } else if (input.measure() == Measure.MONEY) {
        // An amount that was typed with its currency keeps it, should the reader pick another.
        chosen.put(input.name(), InputValue.read(input, text, catalog, Notation.FLAG).text());
      } else if (input.isPrivate()) {
        withholdsText = true;
      }
    }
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

  /** The inputs that a quotation names: the main ones, and the others that were chosen. */
  List<Input> notable(List<Input> among) {
    List<Input> notable = new ArrayList<>();
    for (Input input : among) {
      if (input.main() || (chosen.containsKey(input.name()) && input.group() != Group.SHAPE)) {
        notable.add(input);
      }
    }
    return notable;
  }

  /**
   * The chosen inputs and the locked ones. Any other goes on following them, so that another GPU
   * brings its own price.
   */
  Map<String, String> startingValues(Appearance appearance) {
    Map<String, String> locked = new Locks(appearance.lock()).values(inputs, result);
    Map<String, String> values = new LinkedHashMap<>();
    for (Input input : calculator.inputs()) {
      String value = chosen.getOrDefault(input.name(), locked.get(input.name()));
      if (value != null) {
        values.put(input.name(), value);
      }
    }
    return values;
  }

  /** What an embedded calculator will show, which lacks any withheld text. */
  Result embeddedResult() {
    return withholdsText
        ? calculator.answer(Request.of(inputs, result.chosen(), catalog, Notation.FLAG))
        : result;
  }
}
