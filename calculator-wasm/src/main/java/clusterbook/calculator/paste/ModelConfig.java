package clusterbook.calculator.paste;

import clusterbook.calculator.catalog.ModelShape;
import clusterbook.calculator.catalog.ShapeException;
import clusterbook.calculator.catalog.ShapeField;
import clusterbook.calculator.families.BundledFamilies;
import clusterbook.calculator.families.ConfigReader;
import clusterbook.calculator.families.FamilyTable;
import clusterbook.calculator.json.Json;
import clusterbook.calculator.json.JsonException;
import clusterbook.calculator.json.JsonObject;
import clusterbook.calculator.text.Refusal;
import java.util.List;
import java.util.Map;

/**
 * A Hugging Face config.json, read as a model file.
 *
 * @param fields the keys of {@link ModelShape}
 * @param weights the checkpoint's format; empty where it is quantised in a way that is not known
 * @param textOnly whether the file also describes parts that are not counted, such as extra
 *     prediction layers
 * @param dtype the format in which a config that states no quantisation says it is stored, and
 *     otherwise empty
 */
public record ModelConfig(JsonObject fields, String weights, boolean textOnly, String dtype) {
  public static final int MAX_LENGTH = 1_000_000;

  private static final List<String> PREDICTION_KEYS =
      List.of("num_nextn_predict_layers", "mtp_num_hidden_layers", "num_mtp_modules");

  public ModelConfig(JsonObject fields, String weights, boolean textOnly) {
    this(fields, weights, textOnly, "");
  }

  /** Reads the text with the bundled families, or throws a {@link Refusal}. */
  public static ModelConfig read(String text) {
    return read(text, BundledFamilies.with(JsonObject.of(null)));
  }

  /** Reads the text, or throws a {@link Refusal} that names what cannot be counted. */
  public static ModelConfig read(String text, FamilyTable families) {
    return read(text, families, JsonObject.of(null));
  }

  /** With a file of quantisation settings from beside it, such as hf_quant_config.json. */
  public static ModelConfig read(String text, FamilyTable families, JsonObject sideFile) {
    Object json = parse(text);
    JsonObject file = JsonObject.of(json);
    ConfigReader reader = new ConfigReader(families, json);
    Map<String, Object> fields = reader.fields();
    ModelShape shape;
    try {
      shape = ModelShape.of(JsonObject.of(fields), null);
    } catch (ShapeException impossible) {
      throw new Refusal("error.config-shape", impossible.message());
    }
    Checkpoint checkpoint = Checkpoint.of(file, reader.textConfig(), sideFile, shape);
    fields.putAll(checkpoint.fields());
    boolean more =
        (file.has("vision_config") && !shape.has(ShapeField.VISION_PARAMETERS))
            || (file.has("audio_config") && !shape.has(ShapeField.AUDIO_PARAMETERS));
    for (String key : PREDICTION_KEYS) {
      more |= reader.textConfig().number(key, 0) > 0;
    }
    return new ModelConfig(JsonObject.of(fields), checkpoint.format(), more, checkpoint.dtype());
  }

  public ModelShape shape() {
    return ModelShape.of(fields, null);
  }

  /** Skips what surrounds the object, such as a Markdown fence, but keeps the line numbers. */
  private static Object parse(String text) {
    if (text.length() > MAX_LENGTH) {
      throw new Refusal("error.config-too-long", MAX_LENGTH);
    }
    char[] chars = text.toCharArray();
    int start = text.indexOf('{');
    for (int i = 0; i < start; i++) {
      chars[i] = chars[i] == '\n' ? '\n' : ' ';
    }
    int end = text.lastIndexOf('}');
    try {
      Object json = Json.parse(new String(chars, 0, end > start ? end + 1 : chars.length));
      return json == null ? Map.of() : json;
    } catch (JsonException broken) {
      throw new Refusal("error.config-json", broken.line(), broken.column());
    }
  }
}
