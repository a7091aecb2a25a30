package clusterbook.calculator.estimates;

import static clusterbook.calculator.estimates.Handbook.figure;
import static clusterbook.calculator.estimates.Handbook.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import clusterbook.calculator.catalog.Kind;
import clusterbook.calculator.result.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("samples")
class SampleConfigsTest {
  private static final Path FOLDER = Handbook.ROOT.resolve("../shared/samples/model-configs");

  @Test
  void everyConfigItsLinkAndItsCatalogueEntryGiveThePublishedCounts() throws IOException {
    assumeTrue(Files.isDirectory(FOLDER), "skipped: the sample configs are absent");
    List<String> lines = Files.readAllLines(FOLDER.resolve("expected.csv"));
    assertTrue(lines.size() > 30);
    for (String line : lines.subList(1, lines.size())) {
      String[] cells = line.split(",", -1);
      String id = cells[0];
      Result pasted = run("model", Map.of("model", Files.readString(FOLDER.resolve(id + ".json"))));
      for (Result result :
          List.of(pasted, run("model", pasted.inputs()), run("model", "model=" + id))) {
        assertEquals(Double.parseDouble(cells[3]), figure(result, "parameters"), id);
        assertEquals(Double.parseDouble(cells[4]), figure(result, "active-parameters"), id);
        assertEquals(Double.parseDouble(cells[5]), figure(result, "kv-per-token"), id);
        assertEquals(figure(pasted, "weights-size"), figure(result, "weights-size"), id);
        assertEquals(figure(pasted, "kv-size"), figure(result, "kv-size"), id);
        if (!cells[8].isEmpty()) {
          Map<String, String> narrow = new HashMap<>(result.inputs());
          narrow.put("state-format", "bf16");
          assertEquals(
              2 * Double.parseDouble(cells[8]), figure(run("model", narrow), "fixed-state"), id);
        }
      }
    }
  }

  @Test
  void everyCurrentConfigItsLinkAndItsCatalogueEntryGiveTheCountsOfTransformers()
      throws IOException {
    Path folder = FOLDER.resolveSibling("current-configs");
    assumeTrue(Files.isDirectory(folder), "skipped: the sample configs are absent");
    List<String> lines = Files.readAllLines(folder.resolve("expected.csv"));
    assertTrue(lines.size() > 25);
    for (String line : lines.subList(1, lines.size())) {
      String[] cells = line.split(",", -1);
      String id = cells[0];
      String config = Files.readString(folder.resolve(id + ".json"));
      Result pasted = run("model", Map.of("model", config, "weights", "bf16"));
      Result named = run("model", "model=" + id.replaceFirst("-(nvfp4|fp8)$", ""));
      for (Result result : List.of(pasted, run("model", pasted.chosen()), named)) {
        assertEquals(Double.parseDouble(cells[2]), figure(result, "parameters"), id);
        double tower = Double.parseDouble(cells[3]);
        if (tower > 0) {
          assertEquals(tower, figure(result, "vision-parameters"), tower * 0.001, id);
        }
        // The expected bytes are those of the layers that keep growing.
        String growth = result.figure("kv-growth") == null ? "kv-per-token" : "kv-growth";
        assertEquals(Double.parseDouble(cells[4]), figure(result, growth), id);
        assertEquals(figure(pasted, "kv-size"), figure(result, "kv-size"), id);
      }
      if (Handbook.CATALOG.ids(Kind.MODEL).contains(id)) {
        assertEquals(
            figure(run("model", "model=" + id), "weights-size"),
            figure(run("model", Map.of("model", config)), "weights-size"),
            id);
      }
    }
  }
}
