package clusterbook.calculator.inputs;

import clusterbook.calculator.catalog.Catalog;
import clusterbook.calculator.catalog.ModelShape;
import clusterbook.calculator.families.BundledFamilies;
import clusterbook.calculator.families.FamilyTable;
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
  public static Map<String, String> inputs(String text, FamilyTable families) {
    ModelConfig config = ModelConfig.read(text, families);
    Map<String, String> inputs =
        CustomModel.inputs(ModelShape.of(config.fields(), null), config.weights());
    if (config.textOnly()) {
      inputs.put(CustomModel.TEXT_ONLY.name(), "true");
    }
    if (!config.dtype().isEmpty()) {
      inputs.put(CustomModel.CONFIG_DTYPE.name(), config.dtype());
    }
    return inputs;
  }

  /** With the bundled families and the catalogue's own. A browser has neither. */
  public static Map<String, String> inputs(String text, Catalog catalog) {
    return inputs(text, BundledFamilies.with(catalog.families()));
  }

  /** Shape inputs that are given beside a config change those fields of it. */
  static Map<String, String> expand(
      List<Input> declared, Map<String, String> typed, Catalog catalog) {
    for (Input model : declared) {
      if (model.type() == Input.Type.MODEL
          && typed.getOrDefault(model.name(), "").indexOf('{') >= 0) {
        Map<String, String> expanded = new LinkedHashMap<>(typed);
        Map<String, String> shape =
            read(model, expanded.put(model.name(), CustomModel.ID), catalog);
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

  private static Map<String, String> read(Input model, @Nullable String text, Catalog catalog) {
    try {
      return inputs(Objects.requireNonNull(text), catalog);
    } catch (Refusal refusal) {
      throw new InputException(model.name(), refusal.message());
    }
  }
}
