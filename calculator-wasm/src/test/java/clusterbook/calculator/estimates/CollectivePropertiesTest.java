package clusterbook.calculator.estimates;

import static clusterbook.calculator.estimates.Handbook.figure;
import static clusterbook.calculator.estimates.Handbook.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clusterbook.calculator.catalog.Constants;
import clusterbook.calculator.catalog.Kind;
import clusterbook.calculator.result.Figure;
import clusterbook.calculator.result.LineChart;
import clusterbook.calculator.result.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What must hold on any hardware, drawn from the whole catalogue with a fixed seed. */
class CollectivePropertiesTest {
  private static final double SLACK = 1 + 1e-9;
  private static final List<String> CASES = cases();

  @Test
  void noEstimateBeatsItsPhysicalLimit() {
    for (String inputs : CASES) {
      Result result = run("collective", inputs);
      double floor = figure(result, "time-floor");
      assertTrue(figure(result, "time") > floor, inputs);
      assertTrue(result.figure("time").quantity().low().value() >= floor, inputs);
      for (Figure figure : result.figures()) {
        double value = figure.quantity().high().value();
        assertTrue(Double.isFinite(value) && value > 0, figure.name() + " of " + inputs);
      }
    }
  }

  @Test
  void noRingBeatsTheRingAtLineRate() {
    for (String inputs : CASES) {
      Result result = run("collective", inputs + " op=all-reduce algorithm=ring");
      assertTrue(figure(result, "time") > figure(result, "ring-time"), inputs);
      assertTrue(time(inputs + " op=all-reduce algorithm=auto") <= figure(result, "time"), inputs);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "link-bandwidth=20GB/s, link-bandwidth=200GB/s",
    "network-bandwidth=2GB/s, network-bandwidth=80GB/s",
    "link=pcie-4-x4, link=pcie-4-x16",
    "link=pcie-3-x16, link=pcie-5-x16",
    "network=ib-hdr, network=ib-ndr",
    "network=eth-25g, network=roce-100g",
    "nics-per-node=2, nics-per-node=4",
    "oversubscription=3, oversubscription=1",
    "p2p=false, p2p=true",
    "size=3MB, size=2MB",
    "size=16GB, size=1kB"
  })
  void moreBandwidthOrLessDataIsNeverSlower(String worse, String better) {
    for (String inputs : CASES.subList(0, 80)) {
      assertTrue(time(inputs + " " + better) <= time(inputs + " " + worse) * SLACK, inputs);
    }
  }

  @Test
  void aLargerSizeIsNeverQuickerAlongTheChart() {
    for (String inputs : CASES) {
      LineChart chart = (LineChart) run("collective", inputs).charts().get(0);
      double before = 0;
      for (LineChart.Point point : chart.series().get(0).points()) {
        double relativeTime = point.x().value() / point.y().value();
        assertTrue(relativeTime * SLACK >= before, inputs);
        before = relativeTime;
      }
    }
  }

  @Test
  void atEitherThresholdTheCollectiveLastsAsLongAsTheComputation() {
    int checked = 0;
    for (String inputs : CASES) {
      Result result = run("collective", inputs + " compute-time=2s");
      if (result.figure("threshold-size") != null) {
        assertEquals(2, time(inputs + " size=" + figure(result, "threshold-size")), 1e-6, inputs);
      }
      boolean overNetwork = time(inputs + " network-bandwidth=1MB/s") != figure(result, "time");
      if (result.figure("threshold-bandwidth") != null
          && figure(result, "threshold-bandwidth") > 1e5) {
        String rate = overNetwork ? " network-bandwidth=" : " link-bandwidth=";
        assertEquals(2, time(inputs + rate + figure(result, "threshold-bandwidth")), 1e-6, inputs);
        checked++;
      }
    }
    assertTrue(checked > 50);
  }

  @Test
  void aRingAllReduceIsAReduceScatterAndAnAllGatherWithOneLaunch() {
    double launch = Constants.of(Handbook.CATALOG, "collective").time("launch-time").value();
    for (String inputs : CASES) {
      String ring = inputs + " algorithm=ring op=";
      double parts = time(ring + "reduce-scatter") + time(ring + "all-gather") - launch;
      assertEquals(parts, time(ring + "all-reduce"), parts * 1e-9, inputs);
    }
  }

  @Test
  void theRecordedInputsGiveTheSameTime() {
    for (String inputs : CASES) {
      Result result = run("collective", inputs);
      assertEquals(
          figure(result, "time"), figure(run("collective", result.inputs()), "time"), inputs);
    }
  }

  private static double time(String inputs) {
    return figure("collective", inputs, "time");
  }

  private static List<String> cases() {
    Random random = new Random(7);
    List<String> cases = new ArrayList<>();
    for (int i = 0; i < 250; i++) {
      String inputs =
          "gpu="
              + pick(random, Handbook.CATALOG.ids(Kind.GPU))
              + " gpus="
              + pick(random, List.of(2, 3, 4, 8, 12, 16, 64, 72, 144, 256, 4096))
              + " op="
              + pick(random, List.of("all-reduce", "all-gather", "reduce-scatter", "all-to-all"))
              + " algorithm="
              + pick(random, List.of("auto", "auto", "ring", "tree"))
              + " size="
              + Math.round(Math.pow(10, 2 + 10 * random.nextDouble()));
      if (random.nextBoolean()) {
        inputs +=
            " link="
                + pick(random, Handbook.CATALOG.ids(Kind.LINK))
                + " network="
                + pick(random, Handbook.CATALOG.ids(Kind.LINK))
                + " gpus-per-node="
                + pick(random, List.of(1, 2, 4, 8, 16))
                + " nics-per-node="
                + pick(random, List.of(1, 2, 8, 32));
      }
      cases.add(inputs);
    }
    return cases;
  }

  private static Object pick(Random random, List<?> options) {
    return options.get(random.nextInt(options.size()));
  }
}
