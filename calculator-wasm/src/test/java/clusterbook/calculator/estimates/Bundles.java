package clusterbook.calculator.estimates;

import static org.junit.jupiter.api.Assertions.assertEquals;

import clusterbook.calculator.text.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** The default theme's interface text. */
public final class Bundles {
  private final Map<String, Language> languages = new ConcurrentHashMap<>();

  /** With English in its gaps, as readers get it. */
  public Language language(String code) {
    return languages.computeIfAbsent(code, key -> new Language(key, messages(key)));
  }

  private static Map<String, String> messages(String code) {
    Map<String, String> messages = of("en");
    messages.putAll(of(code));
    return messages;
  }

  /** One language's own messages, without the English that fills its gaps. */
  static Map<String, String> of(String code) {
    Map<String, String> messages = new TreeMap<>();
    List<String> repeated = new ArrayList<>();
    for (Map<String, Object> bundle : DataFiles.folder("themes/default/text/" + code).values()) {
      bundle.forEach(
          (key, text) -> {
            if (messages.put(key, (String) text) != null) {
              repeated.add(key);
            }
          });
    }
    assertEquals(List.of(), repeated, "a key stands in one bundle only");
    return messages;
  }
}
