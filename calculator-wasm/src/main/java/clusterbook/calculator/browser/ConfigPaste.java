package clusterbook.calculator.browser;

import clusterbook.calculator.inputs.CustomModel;
import clusterbook.calculator.inputs.Declaration;
import clusterbook.calculator.inputs.InputError;
import clusterbook.calculator.json.JsonObject;
import clusterbook.calculator.text.Message;
import clusterbook.calculator.text.Refusal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns a config.json, pasted into a form or given for its model, into choices. */
final class ConfigPaste {
  static final String MODEL = "model";

  /** What a link holds in place of a config that could not be read, so that it stays wrong. */
  private static final String UNREAD = "config.json";

  private final Function<String, Map<String, String>> reader;

  /** The model that comes back if the pasted text is deleted. */
  private Map<String, String> before;

  /** Why the text cannot be read, as {@link MessageJson} writes it. */
  private @Nullable Object refusal;

  /** {@code reader} gives the shape inputs of a config, or throws a {@link Refusal}. */
  ConfigPaste(Function<String, Map<String, String>> reader, JsonObject state) {
    this.reader = reader;
    before = state.object("before").texts();
    refusal = state.get("refusal");
  }

  Map<String, @Nullable Object> toJson() {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("before", before);
    json.put("refusal", refusal);
    return json;
  }

  /** Follows the paste box from one text to the next. */
  void edit(String from, String to, Choices choices) {
    if (from.trim().isEmpty()) {
      before = choices.model();
    }
    choices.replaceModel(to.trim().isEmpty() ? before : inputs(to));
  }

  /** The same inputs, with a config in place of the model turned into those that the form has. */
  Map<String, String> expand(Map<String, String> given, Declaration declared) {
    String config = given.getOrDefault(MODEL, "");
    if (config.indexOf('{') < 0 || declared.named(MODEL) == null) {
      return given;
    }
    Map<String, String> expanded = new LinkedHashMap<>(given);
    expanded.remove(MODEL);
    for (Map.Entry<String, String> input : inputs(config).entrySet()) {
      if (declared.named(input.getKey()) != null
          && expanded.getOrDefault(input.getKey(), "").trim().isEmpty()) {
        expanded.put(input.getKey(), input.getValue());
      }
    }
    return expanded;
  }

  /** The error of a model that stands for an unreadable config, or null for any other. */
  @Nullable InputError error(Map<String, String> chosen) {
    if (!UNREAD.equals(chosen.get(MODEL))) {
      return null;
    }
    return new InputError(
        MODEL, refusal != null ? MessageJson.read(refusal) : Message.of("view.paste-again"));
  }

  private Map<String, String> inputs(String text) {
    try {
      Map<String, String> inputs = new LinkedHashMap<>(reader.apply(text));
      inputs.put(MODEL, CustomModel.ID);
      return inputs;
    } catch (Refusal refused) {
      refusal = MessageJson.write(refused.message());
      return Map.of(MODEL, UNREAD);
    }
  }
}
