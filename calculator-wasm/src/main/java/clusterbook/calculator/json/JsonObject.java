package clusterbook.calculator.json;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A typed view of a JSON object. A key that is absent or of another type gives the fallback. */
public final class JsonObject {
  private final Map<?, ?> entries;

  private JsonObject(Map<?, ?> entries) {
    this.entries = entries;
  }

  /** A view of a map; of anything else, an empty object. */
  public static JsonObject of(@Nullable Object value) {
    return new JsonObject(value instanceof Map<?, ?> map ? map : Collections.emptyMap());
  }

  public static JsonObject parse(String text) {
    return of(Json.parse(text));
  }

  public List<String> keys() {
    List<String> keys = new ArrayList<>();
    for (Object key : entries.keySet()) {
      keys.add((String) key);
    }
    return keys;
  }

  public @Nullable Object get(String key) {
    return entries.get(key);
  }

  public boolean has(String key) {
    return get(key) != null;
  }

  /** Whether the key is there at all, if only as null. */
  public boolean names(String key) {
    return entries.containsKey(key);
  }

  public double number(String key, double fallback) {
    return get(key) instanceof Number number ? number.doubleValue() : fallback;
  }

  public String text(String key, String fallback) {
    return get(key) instanceof String text ? text : fallback;
  }

  public boolean flag(String key, boolean fallback) {
    return get(key) instanceof Boolean flag ? flag : fallback;
  }

  public JsonObject object(String key) {
    return of(get(key));
  }

  public List<?> list(String key) {
    return get(key) instanceof List<?> list ? list : Collections.emptyList();
  }

  /** The entries whose values are text. */
  public Map<String, String> texts() {
    Map<String, String> texts = new LinkedHashMap<>();
    for (String key : keys()) {
      if (get(key) instanceof String text) {
        texts.put(key, text);
      }
    }
    return texts;
  }
}
