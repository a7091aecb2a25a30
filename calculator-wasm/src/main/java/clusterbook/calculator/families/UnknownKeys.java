package clusterbook.calculator.families;

import clusterbook.calculator.json.Json;
import clusterbook.calculator.json.JsonObject;
import clusterbook.calculator.text.Refusal;
import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Guards the count of a type that is not in the table. A key that no rule read may stand for a part
 * that the count lacks: so may any size, list or object, and any setting with a telling name.
 */
final class UnknownKeys {
  private static final int MAX_NAMED = 4;

  private UnknownKeys() {}

  static void refuse(Scope scope, JsonObject config) {
    List<String> harmless = Words.split(scope.word(Rules.HARMLESS), ' ');
    List<String> telling = Words.split(scope.word(Rules.TELLING), ' ');
    List<String> unknown = new ArrayList<>();
    for (String key : config.keys()) {
      Object value = config.get(key);
      boolean matters = isOn(value) && (isSize(value) || hasAny(key, telling));
      if (matters && !scope.reads(key) && !hasAny(key, harmless) && unknown.size() < MAX_NAMED) {
        unknown.add(Words.excerpt(key));
      }
    }
    if (!unknown.isEmpty()) {
      throw new Refusal("error.config-keys", scope.type(), Words.join(unknown, ", "));
    }
  }

  private static boolean isOn(@Nullable Object value) {
    return value != null && !List.of("false", "0", "\"\"", "[]", "{}").contains(Json.write(value));
  }

  private static boolean isSize(@Nullable Object value) {
    return value instanceof Double number
        ? number > 1 && number % 1 == 0
        : value instanceof List<?> || value instanceof Map<?, ?>;
  }

  /** A word counts only between underscores, so that "eps" is not found in "steps". */
  private static boolean hasAny(String key, List<String> words) {
    String padded = "_" + Words.lower(key) + "_";
    for (String word : words) {
      if (padded.contains("_" + word + "_")) {
        return true;
      }
    }
    return false;
  }
}
