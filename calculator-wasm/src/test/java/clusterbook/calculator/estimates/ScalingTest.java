package clusterbook.calculator.estimates;

import static clusterbook.calculator.estimates.Handbook.figure;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clusterbook.calculator.inputs.InputException;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.result.Figure;
import clusterbook.calculator.result.Result;
import clusterbook.calculator.result.Table;
import clusterbook.calculator.view.TableData;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScalingTest {
  private static final String CLAIMED = "2 7850\n4 15200\n8 28800";

  @ParameterizedTest
  @ValueSource(
      strings = {
        CLAIMED,
        "8 28800\n\n2 7850\r\n4 15200\r\n",
        "\ufeffnodes\tsamples/s\n2\t7,850\n4\t15,200\n8\t28,800\n16\t\n",
        "nodes,throughput\n2,7850\n4,15200\n8,28800\n16,",
        "\"nodes\",\"samples, per second\"\n2,\"7,850\"\n4,\"15,200\"\n8,\"28,800\"",
        "nodes,throughput\n2, 7,850\n4, 15,200\n8, 28,800",
        "2 7,850\n4 15,200\n8 28,800",
        "sep=;\nУзлы;Образцов/с\n2;7\u00a0850,0\n4;15 200,0\n8;28 800,0\n;",
        "Düğüm;Verim\n2;7.850,0\n4;15.200\n8;28.800",
        "Node count   Samples per second\n  2    7 850\n  4   15 200\n  8   28 800",
        "2 nodes 7850 samples/s\n4 nodes 15200 samples/s\n8 nodes 28800 samples/s\n16 nodes OOM",
        "2\t7.85k tokens/s\n4\t15.2 k\n8\t2.88e4",
        "| Nodes | Rate | Efficiency |\n|--:|:-:|---|\n| 2 | 7,850 | 100% |\n| 4 | 15,200 | 97% |\n| **8** | **28,800** | 92% |",
        "ノード数\u3000スループット\n２ノード\u3000７，８５０\n４ノード\u3000１５，２００\n８ノード\u3000２８，８００",
        "nodes,gpus,throughput,unit\n2,16,7850,a\n4,32,15200,a\n8,64,28800,a",
        "gpus,nodes,throughput\n16,2,7850\n32,4,15200\n64,8,28800",
        "model,nodes,throughput\n7B,2,7850\n7B,4,15200\n7B,8,28800",
        "nodes 2 4 8\nrate 7850 15200 28800",
        "# from the log\n```\n2 7850\n4 15200\n8 28800\n```",
        "2 7850; 4 15200; 8 28800",
        "2,7850;4,15200;8,28800"
      })
  void readsTablesAsPeopleWriteThem(String runs) {
    Result result = run(runs);
    assertEquals(List.of(2.0, 4.0, 8.0), column(result, "nodes"));
    assertEquals(List.of(7850.0, 15_200.0, 28_800.0), column(result, "throughput"));
    assertEquals(28_800.0 / 7850 / 4, figure(result, "efficiency"), 1e-12);
  }

  @Test
  void readsASeriesForEachRowOrColumnAndSkipsMissingCells() {
    String across =
        """
        | モデル | 2ノード | 4ノード | 8ノード | 単位 |
        |---|---|---|---|---|
        | 7B | 7,850 | 15,200 | 28,800 | samples/s |
        | 13B | 4,200 | 8,100 | 15,200 | samples/s |
        | 70B | - | - | 2,800 | samples/s |
        """;
    String down = "nodes\t7B\t13B\t70B\n2\t7850\t4200\n4\t15200\t8100\t\n8\t28800\t15200\t2800";
    for (String runs : List.of(across, down)) {
      Result result = run(runs);
      assertEquals(
          List.of(1.0, 0.968, 0.917, 1.0, 0.964, 0.905, 1.0),
          column(result, "efficiency").stream().map(e -> Math.round(e * 1000) / 1000.0).toList());
      assertEquals("70B", result.tables().get(0).rows().get(6).get(0));
      assertEquals(0.905, figure(result, "efficiency"), 0.0005);
    }
  }

  @Test
  void throughputPerKilowattCountsEveryNode() {
    assertEquals(1000, figure(run(CLAIMED, "power", "3.6 kW"), "throughput-per-kw"), 1e-9);
    assertEquals(353, figure(run(CLAIMED), "throughput-per-kw"), 0.5);
  }

  @ParameterizedTest
  @CsvSource({
    "1, 1.6, 0.8",
    "1, 1.1, 0.55",
    "1.78, 2.05, 0.58",
    "1.78, 2.85, 0.8",
    "1.78, 2.1, 0.59"
  })
  void efficiencyIsSpeedUpPerNode(String one, String two, double efficiency) {
    assertEquals(efficiency, figure(run("1 " + one + "\n2 " + two), "efficiency"), 0.005);
  }

  @Test
  void measuresTheGapToATarget() {
    Result result = run("1 1000\n2 1964\n4 3820\n8 7304", "target", "95%");
    assertEquals(7.3, figure(result, "speed-up"), 0.005);
    assertEquals(0.095, figure(result, "extra-node-hours"), 0.0005);
    assertEquals(
        List.of(32L, 5L, -37L),
        column(result, "target-gap").stream().map(gap -> Math.round(gap * 1000)).toList());
    assertEquals("false", Handbook.verdict(result, "meets-target"));
  }

  @Test
  void aRunExactlyOnTheTargetMeetsItAndAnyRunBelowFails() {
    assertEquals("true", Handbook.verdict(run("1 0.7\n3 1.89"), "meets-target"));
    assertEquals("false", Handbook.verdict(run("1 100\n2 179\n4 400"), "meets-target"));
  }

  @Test
  void oneRunGivesNoVerdict() {
    Result result = run("8 28800");
    assertNull(result.verdict("meets-target"));
    assertEquals(353, figure(result, "throughput-per-kw"), 0.5);
  }

  @Test
  void saysHowItReadANumberWithTwoReadings() {
    assertEquals("7850", run("2 7,850").notes().get(0).arguments().get(1));
    String runs = "1;1.850\n2;3.600";
    assertEquals(
        "“1.850” was read as 1.85; if that is wrong, change the decimal mark.",
        Handbook.ENGLISH.text(run(runs).notes().get(0)));
    assertEquals(List.of(1850.0, 3600.0), column(run(runs, "decimal-mark", "comma"), "throughput"));
    assertEquals(List.of(0.95, 1.85), column(run("1 0,95\n2 1,850"), "throughput"));
  }

  @Test
  void namesEveryBadLine() {
    assertEquals(
        List.of(
            "runs: line 4: \"1o0\" is not a throughput; write a number above zero, or - for a missing run",
            "runs: line 5: \"2.5\" is not a number of nodes; write a whole number from 1 to 1,000,000",
            "runs: line 6: 3 cells, but the first line has 2; if numbers contain commas or spaces, separate cells with tabs or semicolons",
            "runs: line 7: line 2 already has a run on 1 node; keep one, or their mean",
            "runs: line 8: \"0\" is not a throughput; write a number above zero, or - for a missing run"),
        errors("nodes,rate\n1,50\n\n2,1o0\n2.5,120\n4,7,850\n1,51\n8,0"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"nodes throughput", "8", "---", "1 -\n2 -"})
  void saysWhenThereIsNoRun(String runs) {
    assertEquals(
        List.of(
            "runs: no run was found; write the nodes and the throughput on each line, such as 8 7360"),
        errors(runs));
  }

  @Test
  void refusesTextPastTheLimit() {
    assertEquals(
        List.of("runs: may have at most 10,000 characters; paste only the part that matters"),
        errors("1 1\n".repeat(2501)));
  }

  @Test
  void aSeriesNameStaysTextInCsv() {
    Table table = run("n\t=1+1\tベース\n1\t10\t10\n2\t16\t20", "power", "1 kW").tables().get(0);
    assertEquals(
        """
        series,nodes,throughput,speed-up,efficiency,target-gap,throughput-per-kw,meets-target
        '=1+1,1,10,1,1,,10,
        '=1+1,2,16,1.6,0.8,-0.1,8,false
        ベース,1,10,1,1,,10,
        ベース,2,20,2,1,0.1,10,true
        """,
        TableData.csv(table, Handbook.ENGLISH));
  }

  @Test
  void anyTextGivesFiniteFiguresOrAnError() {
    List<String> pieces =
        List.of(
            "1", "2", "80", "500", " ", " ", "\n", "\n", "\t", ",", ".", ";", "|", "-", "\"",
            "nodes", "e17", "%", "*", "\u00a0");
    Random random = new Random(11);
    int answered = 0;
    for (int i = 0; i < 5000; i++) {
      StringBuilder text = new StringBuilder();
      random.ints(random.nextInt(14), 0, pieces.size()).forEach(at -> text.append(pieces.get(at)));
      try {
        Result result = run(text.toString());
        Result again = Handbook.run("scaling", result.inputs());
        for (Figure each : result.figures()) {
          assertTrue(Double.isFinite(each.quantity().value()), text.toString());
          assertEquals(each.quantity().value(), figure(again, each.name()), text.toString());
        }
        answered++;
      } catch (InputException refused) {
        assertEquals("runs", refused.errors().get(0).input());
      }
    }
    assertTrue(answered > 100);
  }

  private static Result run(String runs) {
    return Handbook.run("scaling", Map.of("runs", runs));
  }

  private static Result run(String runs, String input, String value) {
    return Handbook.run("scaling", Map.of("runs", runs, input, value));
  }

  private static List<String> errors(String runs) {
    return Handbook.errors("scaling", Map.of("runs", runs));
  }

  private static List<Double> column(Result result, String name) {
    Table table = result.tables().get(0);
    return table.rows().stream()
        .map(row -> row.get(table.columns().indexOf(name)))
        .filter(Quantity.class::isInstance)
        .map(cell -> ((Quantity) cell).value())
        .toList();
  }
}
