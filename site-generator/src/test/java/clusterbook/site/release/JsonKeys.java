package clusterbook.site.release;

import clusterbook.calculator.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** What a program that reads some JSON relies on: each value's path and type, and each unit. */
final class JsonKeys {
  private JsonKeys() {}

  /** Such as {@code figures.tpot.value:number} and {@code figures.tpot.unit=s}. */
  static Set<String> of(String json) {
    Set<String> keys = new TreeSet<>();
    add("", Json.parse(json), keys);
    return keys;
  }

  private static void add(String path, Object value, Set<String> keys) {
    if (value instanceof Map<?, ?> object) {
      object.forEach((key, inner) -> add(path + (path.isEmpty() ? "" : ".") + key, inner, keys));
    } else if (value instanceof List<?> list) {
      list.forEach(inner -> add(path + "[]", inner, keys));
    } else if (path.endsWith(".unit")) {
      keys.add(path + "=" + value);
    } else if (value != null) {
      keys.add(
          path + (value instanceof Number ? ":number" : value instanceof Boolean ? ":flag" : ""));
    }
  }
}
