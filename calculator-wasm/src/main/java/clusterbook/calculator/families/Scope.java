package clusterbook.calculator.families;

import clusterbook.calculator.json.JsonObject;
import clusterbook.calculator.text.Refusal;
import clusterbook.calculator.text.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** A family's rules applied to one config. A name is a rule if there is one, and else a key. */
final class Scope {
  /** The index of the layer, the whole config.json, and the text model as a wrapper sees it. */
  static final String LAYER = "i";

  static final String FILE = "file";
  static final String TEXT = "text";

  private static final int MAX_DEPTH = 50;

  private final Family family;
  private final JsonObject config;
  private final boolean nested;
  private final Map<String, Object> given = new HashMap<>();
  private final Map<String, Object> known = new HashMap<>();
  private final Map<String, Expression> parsed = new HashMap<>();
  private final Set<String> mentioned = new HashSet<>();
  private final Evaluator evaluator = new Evaluator(this);
  private final String type;
  private String lastKey = "model_type";
  private int depth;

  Scope(Family family, String type, JsonObject config, boolean nested, Object file) {
    this.family = family;
    this.type = type;
    this.config = config;
    this.nested = nested;
    given.put(FILE, file);
    given.put(LAYER, 0.0);
  }

  void give(String name, Object value) {
    given.put(name, value);
    known.clear();
  }

  boolean hasRule(String name) {
    return family.rules().containsKey(name);
  }

  /** Whether a rule that was applied mentions this key. */
  boolean reads(String key) {
    return mentioned.contains(key);
  }

  /** A whole number, or a flag as 0 or 1. It is 0 where the family has no such rule. */
  double count(String rule) {
    double value = hasRule(rule) ? evaluator.number(value(rule)) : 0;
    if (!(value >= 0 && value <= 1e13 && value % 1 == 0)) {
      throw badValue();
    }
    return value;
  }

  /** The text of a rule; empty where the family has no such rule. */
  String word(String rule) {
    Object value = hasRule(rule) ? value(rule) : "";
    if (value instanceof String word) {
      return word;
    }
    throw refusal(value);
  }

  Object value(String name) {
    Object value = given.containsKey(name) ? given.get(name) : known.get(name);
    if (value != null) {
      return value;
    }
    String rule = family.rules().get(name);
    if (rule == null) {
      return key(name);
    }
    value = apply(rule);
    known.put(name, value);
    return value;
  }

  String type() {
    return Words.excerpt(type);
  }

  String lastKey() {
    return lastKey;
  }

  /** Notes the key that a message should name if its value turns out to be unusable. */
  void blame(String key) {
    lastKey = key;
  }

  /** For a value that is absent or of the wrong type. Such a key is refused, never skipped. */
  Refusal refusal(Object value) {
    return value instanceof Missing missing
        ? new Refusal("error.config-missing", missing.key())
        : badValue();
  }

  Refusal badValue() {
    return new Refusal("error.config-value", lastKey);
  }

  Refusal unknown(String part) {
    return new Refusal("error.config-architecture", type() + " + " + Words.excerpt(part));
  }

  /** A key that is written as null has no value, whatever its default, as in Transformers. */
  private Object key(String name) {
    Object value = config.get(name);
    if (value != null) {
      blame(name);
      return value;
    }
    String usual = nested ? family.nestedDefaults().get(name) : null;
    usual = usual == null ? family.defaults().get(name) : usual;
    return usual == null || config.names(name) ? new Missing(name) : apply(usual);
  }

  private Object apply(String rule) {
    Expression expression = parsed.get(rule);
    if (expression == null) {
      expression = Expression.parse(rule);
      parsed.put(rule, expression);
      mentioned.addAll(expression.names());
    }
    if (++depth > MAX_DEPTH) {
      throw unknown(rule);
    }
    Object value = evaluator.value(expression);
    depth--;
    return value;
  }
}
