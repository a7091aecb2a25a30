package clusterbook.calculator.browser;

import clusterbook.calculator.calculators.Calculator;
import clusterbook.calculator.catalog.Catalog;
import clusterbook.calculator.inputs.Group;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.inputs.InputError;
import clusterbook.calculator.inputs.InputException;
import clusterbook.calculator.inputs.InputValue;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.result.Result;
import clusterbook.calculator.text.Notation;
import clusterbook.calculator.text.Refusal;
import clusterbook.calculator.text.Words;
import clusterbook.calculator.view.FormState;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs a calculator on a form, whose text is partly in flag notation and partly the reader's. */
final class FormReader {
  private FormReader() {}

  /** The result, or null with every problem added to {@code errors}; none while it searches. */
  static @Nullable Result run(
      Calculator calculator,
      FormState state,
      Catalog catalog,
      Notation readers,
      List<InputError> errors,
      Function<Map<String, String>, @Nullable Result> compute) {
    Map<String, String> given = new LinkedHashMap<>(state.given());
    List<Input> inputs = calculator.inputsFor(given);
    for (String name : calculator.idleInputs(given)) {
      // Kept in the form, to come back with its workload.
      given.remove(name);
    }
    boolean pasted = false;
    for (Input input : inputs) {
      pasted |= state.hasConfig(input);
    }
    for (Input input : inputs) {
      if (pasted && input.group() == Group.SHAPE) {
        // Kept in the form, to come back if the pasted text is deleted.
        given.remove(input.name());
      } else if (!Words.plain(state.typed(input)).trim().isEmpty()) {
        try {
          given.put(
              input.name(), InputValue.read(input, state.typed(input), catalog, readers).text());
        } catch (Refusal refusal) {
          errors.add(new InputError(input.name(), refusal.message()));
        }
      }
    }
    try {
      if (errors.isEmpty()) {
        return compute.apply(given);
      }
      // Only checked: a run would stand defaults in for the bad fields and blame other ones.
      Request.read(inputs, given, catalog, Notation.FLAG);
    } catch (InputException refused) {
      errors.addAll(refused.errors());
    }
    return null;
  }
}
