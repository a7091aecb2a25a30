package clusterbook.calculator.catalog;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Values that are worked out once, by name. A build's threads share a catalogue, so the map is
 * replaced whole and never changed; two threads may at worst work the same value out.
 */
final class Memo<V> {
  private volatile Map<String, V> values = new HashMap<>();

  @Nullable V get(String name) {
    return values.get(name);
  }

  V put(String name, V value) {
    Map<String, V> more = new HashMap<>(values);
    more.put(name, value);
    values = more;
    return value;
  }
}
