package clusterbook.site.figures;

import static org.junit.jupiter.api.Assertions.assertEquals;

import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.text.Language;
import clusterbook.calculator.view.Working;
import clusterbook.site.problems.Position;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiguresTest {
  private static FigureSite site;

  @BeforeAll
  static void load(@TempDir Path folder) throws IOException {
    site =
        new FigureSite(
            folder,
            "scenarios/small",
            FigureSite.SCENARIO,
            "scenarios/8b-on-v1.5",
            FigureSite.SCENARIO);
    assertEquals(List.of(), site.problems.lines());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      2 + 3 * 4                          | 14
      (2 + 3) * 4                        | 20
      10 - 4 - 3                         | 3
      24 / 4 / 2                         | 3
      2 - -3                             | 5
      -(2 + 3)                           | −5
      1 / 3                              | 0.333
      1.5e+3 + 1_000                     | 2,500
      128K                               | 131,072
      128k                               | 128,000
      70B                                | 70,000,000,000
      70 B                               | 70 B
      70B * 2 B                          | 140 GB
      730 h                              | 730 h
      90% * 200GB                        | 180 GB
      $2.5 * 8                           | $20.00
      $2 * (90 min / 1 h)                | $3.00
      16 GB / 400 Gb/s                   | 320 ms
      700 W * 10 h                       | 7 kWh
      400 Gbps in GB/s                   | 50 GB/s
      141 ГБ in GiB                      | 131 GiB
      420 / 1000 in %                    | 42%
      1 GB + 24 GB in MB                 | 25,000 MB
      round(480154875392, 2)             | 480 billion
      round(2 / 3, 5)                    | 0.66667
      round(1234 GB, 2) * 2              | 2.4 TB
      round(435 min in h, 2)             | 7.3 h
      round(435 min, 2) in h             | 7.3 h
      round(435 min in h, 2) in min      | 440 min
      round(435 min in h, 2) / 1 min     | 438
      ceil(7 * (29 / 7))                 | 29
      ceil(960 GB / 141 GB)              | 7
      floor(960 GB / 141 GB)             | 6
      ceil(1234.2 GB in GB)              | 1,235 GB
      min(3 GB, 2 GiB, 1 TB)             | 2.15 GB
      max(1,2)                           | 2
      plural(1, "node", "nodes")         | node
      plural(2, “node”, “nodes”)         | nodes
      plural(60 min in h, "hour", "hours") | hour
      """)
  void computesWithUnits(String expression, String expected) {
    assertEquals(expected, site.text(expression, "en"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      gpu[toy].memory-bandwidth in GB/s          | 4,800 GB/s
      8 * gpu[toy].memory-bandwidth              | 38.4 TB/s
      gpu[toy].flops.fp8                         | 2 PFLOPS
      gpu[toy].flops.bf16 / 4 TB/s               | 250 FLOP/B
      gpu[toy].name                              | Toy <1>
      gpu[toy].memory.high                       | 100 GB
      model[llama-3.1-8b].layers                 | 32
      model[llama-3.1-8b].parameters             | 8,030,261,248
      round(model[llama-3.1-8b].parameters, 1)   | 8 billion
      small.weights-per-gpu                      | 16.1 GB
      small.weights-per-gpu.low                  | 16.1 GB
      8b-on-v1.5.weights-per-gpu.high            | 16.1 GB
      small.concurrency * 2                      | 8
      small.gpu                                  | Toy <1>
      small.kv-entry in B                        | 4,096 B
      small.attention-layers                     | 32
      small.kv-per-token in B                    | 131,072 B
      """)
  void readsDataAndScenarios(String expression, String expected) {
    assertEquals(expected, site.text(expression, "en"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ru | gpu[toy].memory-bandwidth            | 4,8 ТБ/с
      ru | 28800                                | 28 800
      tr | 28800                                | 28.800
      tr | 0.913 in %                           | %91,3
      ru | round(70B, 2)                        | 70 млрд
      ja | round(70B, 2)                        | 700億
      ko | round(70B, 2)                        | 700억
      ru | plural(1, "узел", "узла", "узлов")   | узел
      ru | plural(2, "узел", "узла", "узлов")   | узла
      ru | plural(5, "узел", "узла", "узлов")   | узлов
      ru | plural(21, «узел», «узла», «узлов»)  | узел
      ru | plural(1.5, "узел", "узла", "узлов") | узла
      """)
  void writesInThePagesLanguage(String language, String expression, String expected) {
    assertEquals(expected, site.text(expression, language));
  }

  @Test
  void aVerdictIsAWordInThePagesLanguageWithNoWorking() {
    Language language =
        new Language(
            "ru",
            Map.of("verdict.fits.true", "да", "verdict.bottleneck.memory-bandwidth", "память"));
    Position start = Position.startOf("page.md");
    assertEquals(new InlineFigure("да", null), site.figures.inline("small.fits", start, language));
    assertEquals(
        new InlineFigure("память", null), site.figures.inline("small.bottleneck", start, language));
  }

  @Test
  void theWorkingLeadsBackToTheDataField() {
    Quantity node = site.inline("page.md", "round(8 * gpu[toy].memory in GiB, 2)", "en").quantity();
    List<String> sources =
        Working.quantities(node).stream().map(Quantity::source).filter(Objects::nonNull).toList();
    assertEquals(800e9, node.value());
    assertEquals(List.of("gpu[toy].memory"), sources);
  }

  @Test
  void anErrorsPlaceCountsCharactersFromTheExpressionsOwn(@TempDir Path folder) throws IOException {
    FigureSite fresh = new FigureSite(folder);
    fresh.figures.inline(
        "plural(1, \"📐\", x)", new Position("a.md", 12, 5), FigureSite.language("ja"));
    fresh.figures.inline("1 +\n  2 / 0", new Position("b.md", 12, 5), FigureSite.language("ja"));
    assertEquals(
        List.of(
            "a.md:12:20: error: write each form of the word in quotes, as in \"nodes\"",
            "b.md:13:5: error: division by zero"),
        fresh.problems.lines());
  }
}
