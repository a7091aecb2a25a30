package clusterbook.calculator.estimates;

import static clusterbook.calculator.estimates.Handbook.figure;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clusterbook.calculator.paste.RunTable;
import clusterbook.calculator.result.Result;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which column of a pasted table is read, and as what. */
class ScalingColumnsTest {
  private static final String WITH_DERIVED =
      "nodes,tokens/s,speed-up,efficiency\n1,7850,1,100\n2,15200,1.94,96.8\n4,28800,3.67,91.7";

  @ParameterizedTest
  @ValueSource(
      strings = {
        WITH_DERIVED,
        "1 7850 1 100\n2 15200 1.94 96.8\n4 28800 3.67 91.7",
        "1 7850 1.00x 100%\n2 15200 1.94x 97%\n4 28800 3.67x 92%",
        "nodes,batch size,loss,samples/s,s/step\n1,64,2.1,7850,1\n2,128,2,15200,1.1\n4,256,2,28800,1.2",
        "Узлы;Токенов/с;Ускорение;Эффективность\n1;7850;1;1\n2;15200;1,94;0,97\n4;28800;3,67;0,92",
        "ノード数,スループット,速度向上率,効率\n1,7850,1,1\n2,15200,1.94,0.97\n4,28800,3.67,0.92",
        "노드 수,처리량,속도 향상,효율\n1,7850,1,1\n2,15200,1.94,0.97\n4,28800,3.67,0.92",
        "Düğüm;Verim;Hızlanma;Verimlilik\n1;7.850;1;%100\n2;15.200;1,94;%97\n4;28.800;3,67;%92",
        "efficiency,speed-up,tokens/s,nodes\n100%,1,7850,1\n96.8%,1.94,15200,2\n91.7%,3.67,28800,4",
        "nodes,rate\n1.0E+00,7.85E+03\n2.0E+00,1.52E+04\n4.0E+00,2.88E+04",
        "nodes,1,2,4\ntokens/s,7850,15200,28800\nspeedup,1,1.94,3.67",
        "nodes,tokens/s/node\n1,7850\n2,7600\n4,7200",
        "nodes,tokens/s per GPU\n1,981.25\n2,950\n4,900",
        "GPU数,GPUあたりのトークン/秒\n8,981.25\n16,950\n32,900",
        "Scaling of Llama 3\n\nnodes,tokens/s\n1,7850\n2,15200\n4,28800",
        "Scaling on 4 nodes,\nMarch 2026,\n,\nnodes,tokens/s\n1,7850\n2,15200\n4,28800",
        "70B on 4 nodes\nmeasured in March\nnodes rate\n1 7850\n2 15200\n4 28800",
        "Results\n1\t7850\n2\t15200\n4\t28800",
        "Our results\nnodes 1 2 4\nrate 7850 15200 28800",
        "## Results\n| # Nodes | tokens/s |\n|---|---|\n| 1 | 7850 |\n| 2 | 15200 |\n| 4 | 28800 |",
        "# 8 GPUs a node\n1 7850\n2 15200\n4 28800"
      })
  void findsTheThroughput(String runs) {
    Result result = run(runs);
    assertEquals(28_800.0 / 7850 / 4, figure(result, "efficiency"), 1e-12);
    assertEquals(28_800 / (4 * 10.2), figure(result, "throughput-per-kw"), 1e-9);
    assertEquals("true", Handbook.verdict(result, "meets-target"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Nodes,Time (s)\n1,100\n2,52\n4,27",
        "Nodes Time (s)\n1 100\n2 52\n4 27",
        "# Nodes\tTime (s)\n1\t100\n2\t52\n4\t27",
        "# of nodes step time\n1 100\n2 52\n4 27",
        "#GPUs,ms/iter,Speedup\n1,100,1\n2,52,1.9\n4,27,3.7",
        "nodes,hours,GPU-hours\n1,100,800\n2,52,832\n4,27,864",
        "Узлы;ВРЕМЯ, с\n1;100\n2;52\n4;27",
        "ノード数,学習時間\n1,100\n2,52\n4,27",
        "노드,소요 시간(초)\n1,100\n2,52\n4,27",
        "Düğüm;Süre (sn)\n1;100\n2;52\n4;27",
        "Time (s),GPUs\n100,8\n52,16\n27,32",
        "1 100s\n2 52s\n4 27s",
        "1\t1:40\n2\t52 s\n4\t0.45 min"
      })
  void aShorterTimeIsFaster(String runs) {
    Result result = run(runs);
    assertEquals(100.0 / 27 / 4, figure(result, "efficiency"), 1e-12);
    assertNull(result.figure("throughput-per-kw"));
    assertEquals("true", Handbook.verdict(result, "meets-target"));
  }

  @Test
  void theHeadlineNamesItsColumnAndTheReaderCanPickAnother() {
    Result first = run(WITH_DERIVED);
    assertTrue(headline(first).startsWith("“tokens/s”: The least efficient run, on 4 nodes"));
    assertTrue(
        Handbook.ENGLISH.text(first.notes().get(0)).contains("3 (speed-up), 4 (efficiency)"));
    Result third = Handbook.run("scaling", Map.of("runs", WITH_DERIVED, "column", "3"));
    assertTrue(headline(third).startsWith("“speed-up”"));
    assertEquals(3.67 / 4, figure(third, "efficiency"), 1e-12);
    Result fourth = Handbook.run("scaling", Map.of("runs", WITH_DERIVED, "column", "4"));
    assertEquals(0.917, figure(fourth, "efficiency"), 1e-12);
    assertEquals(
        List.of(
            "column: the table has no runs there; give one of 2 (tokens/s), 3 (speed-up), 4 (efficiency)"),
        Handbook.errors("scaling", Map.of("runs", WITH_DERIVED, "column", "1")));
    assertTrue(headline(run("nodes,7B,13B\n1,100,50\n2,190,80")).startsWith("“13B”"));
    assertTrue(headline(run("nodes,GPU,TPU\n1,100,500\n2,160,990")).startsWith("“GPU”"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "GPUs,tokens/s\n4,100\n8,190\n16,360",
        "4 GPUs 100\n8 GPUs 190\n16 GPUs 360",
        "GPU,4,8,16\nrate,100,190,360",
        "nodes,GPUs,tokens/s\n1,4,100\n1,8,190\n2,16,360"
      })
  void gpusAreNotNodes(String runs) {
    Result result = run(runs);
    assertTrue(headline(result).contains("on 16 GPUs, reaches 90% of linear scaling from 4 GPUs"));
    assertEquals(360 / (2 * 10.2), figure(result, "throughput-per-kw"), 1e-9);
    Result small = Handbook.run("scaling", Map.of("runs", runs, "gpus-per-node", "4"));
    assertEquals(360 / (4 * 10.2), figure(small, "throughput-per-kw"), 1e-9);
  }

  @Test
  void unnamedNumbersThatOnlyFallGetNoVerdictUntilTheReaderSaysWhatTheyAre() {
    String runs = "1 100\n2 52\n4 27";
    assertNull(run(runs).verdict("meets-target"));
    assertTrue(headline(run(runs)).contains("whether they are times"));
    Result times = Handbook.run("scaling", Map.of("runs", runs, "values", "time"));
    assertEquals(100.0 / 27 / 4, figure(times, "efficiency"), 1e-12);
    assertEquals("false", Handbook.verdict(run("nodes tokens/s\n" + runs), "meets-target"));
  }

  @Test
  void aFaultyFirstRunIsNoHeader() {
    List<String> errors =
        Handbook.errors("scaling", Map.of("runs", "nodes,time\none,slow\n2,52\n4,27"));
    assertTrue(errors.get(0).startsWith("runs: line 2: \"one\""), errors.toString());
    errors = Handbook.errors("scaling", Map.of("runs", "GPUs,time\n#REF!,100\n2,52\n4,27"));
    assertTrue(errors.get(0).contains("\"#REF!\" is not a number of GPUs"), errors.toString());
  }

  @Test
  void theSeriesSettlesADecimalMarkWhereItCan() {
    for (String runs : List.of("1 980\n2 1.900\n4 3.700\n8 7.100", "1 980\n2 1,900\n8 7,100")) {
      assertEquals(7100.0 / 980 / 8, figure(run(runs), "efficiency"), 1e-12);
      assertFalse(new RunTable(runs).hasTwoReadings());
    }
    assertEquals(3.9 / 2 / 2, figure(run("1 2\n2 3.900"), "efficiency"), 1e-12);
    assertFalse(new RunTable("1 0.95\n2 1.900").hasTwoReadings());
    assertFalse(new RunTable("1 980\n2 1900").hasTwoReadings());
    assertTrue(new RunTable("2 1.900\n4 3.700").hasTwoReadings());
    assertTrue(new RunTable("2 1,900\n4 3,700").hasTwoReadings());
  }

  private static Result run(String runs) {
    return Handbook.run("scaling", Map.of("runs", runs));
  }

  private static String headline(Result result) {
    return Handbook.ENGLISH.text(result.summary());
  }
}
