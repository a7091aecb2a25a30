package clusterbook.calculator.families;

import clusterbook.calculator.catalog.ShapeField;
import clusterbook.calculator.json.JsonObject;
import clusterbook.calculator.text.Message;
import clusterbook.calculator.text.Refusal;
import clusterbook.calculator.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Internal: turns a config.json into the fields of a model file. */
public final class ConfigReader {
  private static final String TYPE = "model_type";
  private static final List<String> TEXT_KEYS =
      List.of("text_config", "llm_config", "language_config");

  /** The families that stand in for a type that the table does not have. */
  private static final String UNLISTED = "unlisted";

  private static final String UNLISTED_WRAPPER = "unlisted-wrapper";

  private final FamilyTable table;
  private final Object whole;
  private final JsonObject file;
  private final JsonObject text;
  private final boolean nested;
  private final Map<String, Object> fields = new LinkedHashMap<>();

  /** For a parsed config.json. */
  public ConfigReader(FamilyTable table, Object json) {
    this.table = table;
    this.whole = json;
    this.file = JsonObject.of(json);
    String key = null;
    for (String candidate : TEXT_KEYS) {
      key = key == null && file.has(candidate) ? candidate : key;
    }
    this.nested = key != null;
    this.text = key == null ? file : file.object(key);
  }

  /** The part of the file that describes the text model. */
  public JsonObject textConfig() {
    return text;
  }

  /** The keys of {@link ModelShape}, or a {@link Refusal} that names what cannot be counted. */
  public Map<String, Object> fields() {
    String outerType = file.text(TYPE, "");
    Family outer = table.ofType(outerType);
    boolean wrapped = outer != null && outer.isWrapper();
    Scope wrapper =
        new Scope(
            outer != null && wrapped ? outer : table.get(UNLISTED_WRAPPER),
            outerType,
            file.object("vision_config"),
            false,
            whole);
    String type = text.text(TYPE, outerType);
    if (wrapped && (!nested || !text.has(TYPE) || type.equals(outerType))) {
      type = wrapper.word(Family.TEXT_TYPE);
    }
    Scope scope = readText(type);
    wrapper.give(Scope.TEXT, scope);
    for (ShapeField field : Rules.TOWER_FIELDS) {
      putAboveZero(field, wrapper.count(field.key()));
    }
    putAboveZero(ShapeField.ASSUMED_SHAPE, wrapper.count(ShapeField.ASSUMED_SHAPE.key()));
    for (ShapeField field : ShapeField.values()) {
      if (field.isFlag() && fields.get(field.key()) instanceof Double flag && flag <= 1) {
        fields.put(field.key(), flag == 1);
      }
    }
    return fields;
  }

  private Scope readText(String type) {
    if (type.isEmpty()) {
      throw new Refusal("error.config-missing", TYPE);
    }
    Family listed = table.ofType(type);
    if (listed != null && !listed.isWrapper()) {
      return readLayers(new Scope(listed, type, text, nested, whole));
    }
    Scope scope = new Scope(table.get(UNLISTED), type, text, nested, whole);
    try {
      readLayers(scope);
    } catch (Refusal refusal) {
      // A key that is missing here shows that the architecture is another, not that the paste is
      // cut.
      boolean lacking = refusal.message().key().equals("error.config-missing");
      throw lacking ? new Refusal("error.config-architecture", Words.excerpt(type)) : refusal;
    }
    UnknownKeys.refuse(scope, text);
    putAboveZero(ShapeField.ASSUMED_SHAPE, 1);
    return scope;
  }

  private Scope readLayers(Scope scope) {
    for (ShapeField field : Rules.TEXT_FIELDS) {
      double value = scope.count(field.key());
      if (value < field.min() || value > field.max()) {
        throw new Refusal(
            "error.config-shape",
            Message.of("error.shape-range", field.key(), field.min(), field.max()));
      }
      fields.put(field.key(), value);
    }
    new LayerCensus(scope, fields).take((int) scope.count(ShapeField.LAYERS.key()));
    // A model may have no block that uses these, but every shape states them.
    fields.putIfAbsent(ShapeField.HEADS.key(), 1.0);
    fields.putIfAbsent(ShapeField.KV_HEADS.key(), 1.0);
    if (scope.value(ShapeField.FFN_SIZE.key()) instanceof Double size) {
      fields.putIfAbsent(ShapeField.FFN_SIZE.key(), size);
    }
    boolean recurrent = fields.containsKey(ShapeField.STATE_HEADS.key());
    String state = recurrent ? scope.word(ShapeField.STATE_FORMAT.key()) : "";
    if (!state.isEmpty()) {
      fields.put(ShapeField.STATE_FORMAT.key(), state);
    }
    return scope;
  }

  private void putAboveZero(ShapeField field, double value) {
    if (value > 0) {
      fields.put(field.key(), value);
    }
  }
}
