package clusterbook.calculator.families;

import clusterbook.calculator.catalog.ShapeField;
import java.util.Map;

/**
 * Internal: what some model types mean, with all that the family takes over from others. Every
 * value is the text of an {@link Expression}.
 *
 * @param defaults the values of keys that a config leaves out
 * @param nestedDefaults more of those for a {@code text_config}, which may state only what differs
 */
public record Family(
    Map<String, String> rules, Map<String, String> defaults, Map<String, String> nestedDefaults) {
  /** The rule that makes a family a wrapper around a text model and its towers. */
  static final String TEXT_TYPE = "text-type";

  /** Whether it says enough to stand for a type, and is not only a part for others to take over. */
  public boolean isComplete() {
    return isWrapper() || rules.containsKey(ShapeField.LAYERS.key());
  }

  boolean isWrapper() {
    return rules.containsKey(TEXT_TYPE);
  }
}
