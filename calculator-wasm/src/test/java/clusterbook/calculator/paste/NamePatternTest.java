package clusterbook.calculator.paste;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class NamePatternTest {
  private static final List<String> PARTS =
      List.of(
          ".*",
          ".+",
          ".*?",
          "\\.",
          "\\d+",
          "\\w*",
          "[0-2]",
          "[^.]+",
          "[1-9]?",
          "(q|k)",
          "(?:mlp|12)",
          "(up_)?",
          "|",
          "^",
          "$",
          "layers",
          "mlp",
          "_proj",
          "1",
          ".");

  @Test
  void matchesAsJavasOwnEngineDoes() {
    Random random = new Random(7);
    int found = 0;
    for (int i = 0; i < 3000; i++) {
      StringBuilder parts = new StringBuilder();
      for (int count = 1 + random.nextInt(5); count > 0; count--) {
        parts.append(PARTS.get(random.nextInt(PARTS.size())));
      }
      String pattern = parts.toString();
      assertTrue(NamePattern.isUnderstood(pattern), pattern);
      for (String name : List.of("model.layers.12.mlp.up_proj", "layers.1.q_proj", "lm_head")) {
        boolean expected = Pattern.compile(pattern).matcher(name).find();
        assertEquals(expected, NamePattern.occurs(pattern, name), pattern + " in " + name);
        found += expected ? 1 : 0;
      }
    }
    assertTrue(found > 1000 && found < 8000, found + " matches");
  }
}
