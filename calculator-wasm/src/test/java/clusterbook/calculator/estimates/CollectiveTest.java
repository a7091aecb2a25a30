package clusterbook.calculator.estimates;

import static clusterbook.calculator.estimates.Handbook.errors;
import static clusterbook.calculator.estimates.Handbook.figure;
import static clusterbook.calculator.estimates.Handbook.notes;
import static clusterbook.calculator.estimates.Handbook.run;
import static clusterbook.calculator.estimates.Handbook.verdict;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clusterbook.calculator.result.Result;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CollectiveTest {
  @ParameterizedTest
  @CsvSource({
    "size=16.06GB, 0.0625",
    "size=1GB, 0.00389",
    "size=140GB, 0.544",
    "size=140GB link-bandwidth=30GB/s, 8.17",
    "size=16GB link-bandwidth=400GB/s, 0.07",
    "size=16GB gpus=16, 0.075",
    "size=16GB gpus=2 gpus-per-node=1, 0.32",
    "size=16GB gpus=2 link-bandwidth=30GB/s, 0.533",
    "size=16GB gpus=2 gpus-per-node=1 network-bandwidth=3GB/s, 5.33",
    // 7/8 x 16 GB at 900 GB/s each way, not at 1.8 TB/s.
    "size=16GB gpu=b200 op=all-gather, 0.01556",
    "size=16GB gpu=b200 op=reduce-scatter, 0.01556",
    "size=16GB gpus=32 oversubscription=2, 0.155",
    // A bridge joins two cards; four go over PCIe.
    "size=1GB gpu=rtx-3090 link=nvlink-3-bridge gpus=2, 0.01778",
    "size=1GB gpu=rtx-3090 link=nvlink-3-bridge gpus=4, 0.0476",
    "size=1GB gpu=rtx-4090 link=nvlink-3-bridge gpus=4, 0.0476",
    "size=1GB gpu=rtx-4090 link=pcie-4-x8 gpus=2, 0.0635",
    // Two GPUs of a mesh have one link of 64 GB/s between them; eight have all seven.
    "size=1GB gpu=mi300x gpus=2, 0.01563",
    "size=1GB gpu=mi300x gpus=8, 0.00391",
    // Only a whole pod wraps round and uses all four links of 100 GB/s.
    "size=1GB gpu=tpu-v6e gpus=16, 0.00938",
    "size=1GB gpu=tpu-v6e gpus=256, 0.00498",
    "size=1GB gpu=gb200 gpus=72, 0.00219"
  })
  void ringTimeIsTheTextbooks(String inputs, double seconds) {
    assertEquals(seconds, figure("collective", inputs, "ring-time"), seconds * 0.002);
  }

  @Test
  void oneGigabyteOnEightH100TakesThreeToFiveMilliseconds() {
    assertEquals(0.004, time("size=1GB"), 0.001);
  }

  @Test
  void ringsReachTheirMeasuredRates() {
    assertEquals(0.67, time("size=140GB algorithm=ring"), 0.67 * 0.1);
    assertEquals(234.9e9, bus("gpu=a100-sxm-80gb size=16GB"), 23e9);
    assertEquals(682.2e9, bus("gpu=b200 size=16GB algorithm=ring"), 68e9);
    assertEquals(24.5e9, bus("gpu=rtx-4090 gpus=6 p2p=true size=1GB"), 2.4e9);
    assertEquals(381.8e9, bus("gpu=b200 gpus=32 size=16GB"), 38e9);
  }

  @Test
  void twoPortsOf400GigabitsLimitEightNodes() {
    String cluster = "gpu=h200-sxm gpus=64 network=roce-400g nics-per-node=2 ";
    assertEquals(0.236, figure("collective", cluster + "size=13.5GB", "time-floor"), 0.001);
    assertEquals(0.0452, figure("collective", cluster + "size=2.583GB", "time-floor"), 0.0001);
    Result large = run("collective", cluster + "size=1TB");
    assertEquals(900e9 / 8, 2 * 63.0 / 64 * 1e12 / figure(large, "time-floor"), 1e6);
    assertTrue(large.figure("bus-bandwidth").quantity().high().value() <= 900.001e9 / 8);
    assertTrue(figure(large, "bus-bandwidth") < 800e9 / 8);
  }

  @Test
  void eightNicsFlipTheVerdictThatOneNicGives() {
    String step = "size=16GB gpus=16 compute-time=250ms";
    assertEquals("false", verdict(run("collective", step), "network-bound"));
    Result starved = run("collective", step + " nics-per-node=1");
    assertEquals("true", verdict(starved, "network-bound"));
    assertEquals("network", verdict(starved, "slowest-wire"));
  }

  @ParameterizedTest
  @CsvSource({"1, 0.5, 1", "1.28, 0.439, 0.781", "2.12, 0.321, 0.472", "21.2, 0.045, 0.047"})
  void efficiencyIsHalfAtTheThresholdAndNeverZero(double ratio, double serial, double overlapped) {
    Result result = run("collective", "size=16GB compute-time=" + time("size=16GB") / ratio);
    assertEquals(serial, figure(result, "efficiency-without-overlap"), 0.001);
    assertEquals(overlapped, figure(result, "efficiency-with-overlap"), 0.001);
  }

  @ParameterizedTest
  @CsvSource({
    "size=1kB, ring",
    "size=1GB, in-switch",
    "size=1GB gpus=2, ring",
    "size=1GB gpu=a100-sxm-80gb, ring",
    "size=1GB gpus=4 gpus-per-node=4, ring",
    "size=1GB gpu=gb200 gpus=72, in-switch",
    "size=1kB gpus=256, tree",
    "size=16GB gpus=16, in-switch-tree",
    "size=1GB op=all-gather, ring",
    "size=1GB op=all-to-all, direct"
  })
  void autoPicksAsNcclDoes(String inputs, String method) {
    assertEquals(method, verdict(run("collective", inputs), "method"));
  }

  @Test
  void infinibandSwitchesReduceOnlyWhenAsked() {
    String thin = "gpus=64 nics-per-node=1 size=16GB";
    assertEquals(0.32, figure("collective", thin + " algorithm=in-switch", "time-floor"), 1e-9);
    assertTrue(time(thin + " algorithm=in-switch") < 0.6 * time(thin));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "gpus=16 network=roce-400g | 400 GbE RoCE",
        "gpu=rtx-4090 | PCIe 4.0 x16",
        "gpu=a100-sxm-80gb | NVLink 3 (A100)",
        "gpu=mi300x | Infinity Fabric (MI300X, MI325X)"
      })
  void inSwitchReductionElsewhereIsRefused(String inputs, String wire) {
    assertEquals(
        List.of(
            "algorithm: no switch can reduce over "
                + wire
                + " here; that takes NVSwitch from Hopper on,"
                + " or InfiniBand from HDR on. Choose auto, ring or tree"),
        errors("collective", inputs + " algorithm=in-switch"));
  }

  @ParameterizedTest
  @CsvSource({
    "gpus=64, nics-per-node=2",
    "gpus=64, oversubscription=2",
    "gpus=64 nics-per-node=2, network=roce-400g",
    "gpus=64 network=roce-100g, network=eth-25g",
    "gpus=64 network=roce-100g, network=eth-25g network-bandwidth=100Gb/s",
    "gpu=l40s gpus=4, link=pcie-4-x8",
    "gpu=l40s gpus=4, p2p=false",
    "gpu=gb200 gpus=72 op=all-to-all, gpus=144"
  })
  void weakerHardwareIsSlower(String base, String change) {
    assertTrue(time(base + " " + change) > 1.05 * time(base));
  }

  @ParameterizedTest
  @CsvSource({
    "gpus=64, ''",
    "gpu=gb200 gpus=72, ''",
    "gpu=mi300x, unmeasured-wire",
    "gpu=tpu-v5p gpus=64, unmeasured-wire",
    "gpus=16 network=efa-100g, unmeasured-wire",
    "gpus=16 network=ib-xdr, nic-behind-pcie",
    "gpus=16 gpus-per-node=16, wider-domain",
    "gpu=l4 link=nvlink-5, foreign-link",
    "gpu=l4 link=pcie-6-x16, foreign-link",
    "gpu=rtx-a6000 link=nvlink-3-bridge gpus=4, beyond-link",
    "gpu=rtx-4090, through-host",
    "op=all-gather algorithm=tree, algorithm-ignored",
    "compute-time=1us, latency-bound",
    "gpus=16 size=16GB compute-time=10ms, no-bandwidth-enough"
  })
  void whatIsSupposedIsSaid(String inputs, String note) {
    assertEquals(note, String.join(" ", notes(run("collective", inputs))));
  }

  @Test
  void oneGpuExchangesNothing() {
    Result alone = run("collective", "gpus=1");
    assertEquals(0, figure(alone, "time"));
    assertNull(alone.figure("bus-bandwidth"));
  }

  private static double time(String inputs) {
    return figure("collective", inputs, "time");
  }

  private static double bus(String inputs) {
    return figure("collective", inputs, "bus-bandwidth");
  }
}
