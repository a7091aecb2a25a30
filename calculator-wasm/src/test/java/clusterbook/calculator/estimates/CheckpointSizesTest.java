package clusterbook.calculator.estimates;

import static clusterbook.calculator.estimates.Handbook.figure;
import static clusterbook.calculator.estimates.Handbook.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import clusterbook.calculator.result.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The sizes of real checkpoints, as their users printed them. */
@Tag("samples")
class CheckpointSizesTest {
  private static final Path SIZES = Handbook.ROOT.resolve("../shared/facts/checkpoint-sizes.csv");

  /** The table's words for formats that have other words here. */
  private static final Map<String, String> WORDS = Map.of("awq", "int4", "nvfp4", "fp4");

  /**
   * Files that hold a prediction layer, which is loaded only for drafting and is not counted, where
   * it is over 3% of the file. Each has 256 experts of three matrices, left in BF16.
   */
  private static final Map<String, Double> PREDICTION_LAYERS =
      Map.of(
          "glm-5.2",
          256 * 3 * 2048 * 6144.0 * 2,
          "qwen3.6-35b-a3b-nvfp4",
          256 * 3 * 512 * 2048.0 * 2);

  @Test
  void everyCheckpointIsWithinThreePercent() throws IOException {
    assumeTrue(Files.exists(SIZES), "skipped: the table of checkpoint sizes is absent");
    List<String> lines = Files.readAllLines(SIZES);
    assertTrue(lines.size() > 30);
    List<String> missed = new ArrayList<>();
    for (String line : lines.subList(1, lines.size())) {
      String[] cells = line.split(",", 5);
      double error = size(cells[0], cells[1], cells[4]) / Double.parseDouble(cells[2]) - 1;
      if (Math.abs(error) > 0.03) {
        missed.add(cells[0] + " in " + cells[1] + " is off by " + error);
      }
    }
    assertEquals(List.of(), missed);
  }

  private static double size(String model, String format, String note) {
    boolean gguf = note.contains("GGUF");
    boolean mixed = gguf && format.equals("mxfp4") && !note.contains("16-bit");
    String weights = mixed ? "mxfp4_moe" : WORDS.getOrDefault(format, format);
    Result result = run("model", Map.of("model", model, "weights", weights));
    // A GGUF model has its towers in a file of their own.
    return gguf
        ? figure(result, "weights-size")
        : figure(result, "total-size")
            - figure(result, "kv-size")
            + PREDICTION_LAYERS.getOrDefault(model, 0.0);
  }
}
