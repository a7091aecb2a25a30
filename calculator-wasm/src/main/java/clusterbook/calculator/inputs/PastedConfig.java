package clusterbook.calculator.inputs;

import clusterbook.calculator.catalog.ModelShape;
import clusterbook.calculator.paste.ModelConfig;
import clusterbook.calculator.text.Refusal;
import clusterbook.calculator.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Turns a pasted config.json into the inputs of a custom model, so that no calculator, link or
 * snippet ever holds the text. Internal: this is no part of the core's API.
 */
public final class PastedConfig {
  private PastedConfig() {}

  /** The shape and format that the text describes, or a {@link Refusal}. */
  public static Map<String, String> inputs(String text) {
    ModelConfig config = ModelConfig.read(text);
    Map<String, String> inputs =
        CustomModel.inputs(ModelShape.of(config.fields(), null), config.weights());
    if (config.textOnly()) {
      inputs.put(CustomModel.TEXT_ONLY.name(), "true");
    }
    return inputs;
  }

  /** Shape inputs that are given beside a config change those fields of it. */
  static Map<String, String> expand(List<Input> declared, Map<String, String> typed) {
    for (Input model : declared) {
      if (model.type() == Input.Type.MODEL
          && typed.getOrDefault(model.name(), "").indexOf('{') >= 0) {
        Map<String, String> expanded = new LinkedHashMap<>(typed);
        Map<String, String> shape = read(model, expanded.put(model.name(), CustomModel.ID));
        for (Input input : declared) {
          String value = shape.get(input.name());
          if (value != null && Words.plain(typed.getOrDefault(input.name(), "")).isEmpty()) {
            expanded.put(input.name(), value);
          }
        }
        return expanded;
      }
    }
    return typed;
  }

  private static Map<String, String> read(Input model, @Nullable String text) {
    try {
      return inputs(Objects.requireNonNull(text));
    } catch (Refusal refusal) {
      throw new InputException(model.name(), refusal.message());
    }
  }
}
