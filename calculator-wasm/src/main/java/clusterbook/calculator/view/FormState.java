package clusterbook.calculator.view;

import clusterbook.calculator.inputs.CustomModel;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.json.JsonObject;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What a form shows, by input name.
 *
 * @param given the chosen inputs, in flag notation
 * @param typed the text that stands in a field as the reader typed it; for a model, a pasted config
 * @param used the inputs of the last result, derived ones too, in flag notation
 */
public record FormState(
    Map<String, String> given, Map<String, String> typed, Map<String, String> used) {

  public static final String CUSTOM_MODEL = CustomModel.ID;

  /** Added to a model input's name, it names the box for a config.json. */
  public static final String CONFIG_SUFFIX = ".config";

  /**
   * @deprecated A form's state is the core's own business, and is no longer this record.
   */
  @Deprecated
  public static FormState of(JsonObject json) {
    return new FormState(
        json.object("given").texts(), json.object("typed").texts(), json.object("used").texts());
  }

  /**
   * @deprecated See {@link #of}.
   */
  @Deprecated
  public Map<String, Object> toJson() {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("given", given);
    json.put("typed", typed);
    json.put("used", used);
    return json;
  }

  public String given(Input input) {
    return given.getOrDefault(input.name(), "");
  }

  public String typed(Input input) {
    return typed.getOrDefault(input.name(), "");
  }

  public boolean isSet(Input input) {
    return !given(input).isEmpty() || !typed(input).trim().isEmpty();
  }

  /** The config.json that stands for a model input, or nothing. */
  public String config(Input model) {
    boolean inAttribute = typed(model).isEmpty() && given(model).indexOf('{') >= 0;
    return inAttribute ? given(model) : typed(model);
  }

  public boolean hasConfig(Input input) {
    return input.type() == Input.Type.MODEL && !config(input).trim().isEmpty();
  }

  /** The value that an unset input takes, in flag notation, as far as that is known. */
  public String byDefault(Input input) {
    String fallback = input.fallback();
    return used.getOrDefault(input.name(), fallback == null ? "" : fallback);
  }
}
