package clusterbook.calculator.inputs;

import clusterbook.calculator.catalog.Catalog;
import clusterbook.calculator.quantity.Dimension;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.text.Notation;
import clusterbook.calculator.text.Refusal;
import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks the text of the inputs that a reader chose. */
final class ChosenValues {
  private ChosenValues() {}

  /** The values in the order of the declaration, or an exception with every bad input in it. */
  static @Nullable InputValue[] read(
      Declaration declared, Map<String, String> typed, Catalog catalog, Notation notation) {
    @Nullable InputValue[] values = new InputValue[declared.size()];
    List<InputError> errors = new ArrayList<>();
    for (Map.Entry<String, String> entry : typed.entrySet()) {
      try {
        int position = declared.position(entry.getKey());
        if (position < 0) {
          throw declared.unknown(entry.getKey());
        }
        if (!Words.plain(entry.getValue()).isEmpty()) {
          values[position] =
              InputValue.read(declared.get(position), entry.getValue(), catalog, notation);
        }
      } catch (Refusal refusal) {
        errors.add(new InputError(entry.getKey(), refusal.message()));
      }
    }
    settleCurrency(declared, values, errors);
    if (!errors.isEmpty()) {
      throw new InputException(errors);
    }
    return values;
  }

  /** Puts each amount of money in the chosen currency, which may have come after it. */
  private static void settleCurrency(
      Declaration declared, @Nullable InputValue[] values, List<InputError> errors) {
    String currency = Dimension.DOLLAR;
    for (int i = 0; i < values.length; i++) {
      InputValue value = values[i];
      if (value != null && declared.get(i).type() == Input.Type.CURRENCY) {
        currency = value.text();
      }
    }
    for (int i = 0; i < values.length; i++) {
      InputValue amount = values[i];
      Input input = declared.get(i);
      try {
        if (amount != null && input.measure() == Measure.MONEY) {
          values[i] = amount.in(currency, input);
        }
      } catch (Refusal refusal) {
        errors.add(new InputError(input.name(), refusal.message()));
      }
    }
  }
}
