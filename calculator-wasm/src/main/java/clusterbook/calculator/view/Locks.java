package clusterbook.calculator.view;

import clusterbook.calculator.inputs.Group;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.inputs.InputValue;
import clusterbook.calculator.result.Result;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The inputs that an author's {@code lock} keeps readers from changing. Internal: this is no part
 * of the core's API.
 */
public record Locks(List<?> names) {
  public static final Locks NONE = new Locks(List.of());

  /** Whether the author named the input, so that links and snippets must state its value. */
  public boolean names(Input input) {
    return names.contains(input.name()) || names.contains(Selection.ALL);
  }

  /**
   * A model is locked with its shape. A GPU and a system each settle the other, if it is chosen.
   */
  public boolean covers(Input input, Map<String, String> chosen) {
    if (names.isEmpty()) {
      return false;
    }
    String setup = input.name().substring(0, input.name().length() - input.topic().length());
    return names(input)
        || (input.group() == Group.SHAPE && names.contains("model"))
        || (input.topic().equals("system") && names.contains(setup + "gpu"))
        || (input.topic().equals("gpu")
            && names.contains(setup + "system")
            && chosen.containsKey(setup + "system"));
  }

  /** The values in use of the named inputs, which must not follow what a reader changes. */
  public Map<String, String> values(List<Input> inputs, Result result) {
    Map<String, String> values = new LinkedHashMap<>();
    // A result states a custom model as its shape, which must then go with the word.
    boolean withShape = names.contains("model");
    for (Input input : inputs) {
      InputValue used = result.values().get(input.name());
      if (used != null && (names(input) || (withShape && input.group() == Group.SHAPE))) {
        values.put(input.name(), used.text());
      }
    }
    return values;
  }
}
