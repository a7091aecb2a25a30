package clusterbook.calculator.layers;

import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.text.Refusal;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The sizes of one block: those written beside it in a layer list, and else the model's.
 *
 * @param model gives null for a key that only blocks have
 */
record Sizes(BlockKind kind, Map<String, Double> own, Function<String, @Nullable Quantity> model) {
  Quantity get(String key) {
    Quantity inherited = model.apply(key);
    Double value = own.get(key);
    if (value != null) {
      // Only the model's keys have names that readers know.
      return inherited == null ? Quantity.of(value) : inherited.withValue(value).named(key);
    }
    if (key.equals("value-size") && own.containsKey("head-size")) {
      return get("head-size");
    }
    return inherited == null ? Quantity.ZERO : inherited;
  }

  boolean has(String key) {
    return get(key).value() > 0;
  }

  /** A size without which the block cannot exist. */
  Quantity needed(String key) {
    if (!has(key)) {
      throw new Refusal("error.block-needs", kind.key(), key);
    }
    return get(key);
  }

  Quantity hidden() {
    return get("hidden-size");
  }
}
