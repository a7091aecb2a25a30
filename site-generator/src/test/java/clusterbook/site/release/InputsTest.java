package clusterbook.site.release;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import clusterbook.calculator.catalog.Kind;
import clusterbook.calculator.inputs.InputException;
import clusterbook.calculator.release.Release;
import clusterbook.site.estimates.Handbook;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every input name, word and id of a release is still known. */
class InputsTest {
  @ParameterizedTest
  @MethodSource("clusterbook.calculator.release.Release#all")
  void everyIdIsInTheCatalogue(Release release) throws IOException {
    Map<String, List<String>> ids = ids(release);
    for (Kind kind : Kind.values()) {
      for (String id : ids.getOrDefault(kind.folder(), List.of())) {
        assertDoesNotThrow(() -> Handbook.CATALOG.get(kind, id), kind.folder() + "/" + id);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("clusterbook.calculator.release.Release#all")
  void everyInputAndWordIsUnderstood(Release release) throws IOException {
    Map<String, List<String>> ids = ids(release);
    List<String> lost = new ArrayList<>();
    for (String line : release.lines("inputs.txt")) {
      List<String> words = List.of(line.split(" "));
      String[] name = words.get(0).split("\\.");
      if (!isUnderstood(name[0], name[1], "")) {
        lost.add(words.get(0));
      }
      for (String word : words.subList(1, words.size())) {
        for (String value : word.startsWith("@") ? ids.get(word.substring(1)) : List.of(word)) {
          if (!isUnderstood(name[0], name[1], value)) {
            lost.add(words.get(0) + "=" + value);
          }
        }
      }
    }
    assertEquals(List.of(), lost);
  }

  @ParameterizedTest
  @CsvSource({
    "colour, ''",
    "engine, steam",
    "gpu, abacus",
    "model, parrot",
    "concurrency, lots",
    "p2p, maybe"
  })
  void whatWasNeverKnownIsNotUnderstood(String input, String value) {
    assertFalse(isUnderstood("inference", input, value));
  }

  /** A word may be refused for not suiting the other inputs' defaults, but not as unknown. */
  private static boolean isUnderstood(String calculator, String input, String value) {
    // The figures that can be claimed are those of the workload.
    return input.equals("claim-of")
        ? Stream.of("inference", "training", "collective")
            .anyMatch(each -> isUnderstood(calculator, Map.of("workload", each, input, value)))
        : isUnderstood(calculator, Map.of(input, value));
  }

  private static boolean isUnderstood(String calculator, Map<String, String> inputs) {
    try {
      Handbook.run(calculator, inputs);
      return true;
    } catch (InputException refused) {
      return refused.errors().stream()
          .noneMatch(error -> error.message().key().matches("error\\.(unknown-|not-a-).*"));
    }
  }

  private static Map<String, List<String>> ids(Release release) throws IOException {
    Map<String, List<String>> ids = new HashMap<>();
    for (String line : release.lines("ids.txt")) {
      List<String> words = List.of(line.split(" "));
      ids.put(words.get(0), words.subList(1, words.size()));
    }
    return ids;
  }
}
