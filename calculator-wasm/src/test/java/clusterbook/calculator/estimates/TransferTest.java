package clusterbook.calculator.estimates;

import static clusterbook.calculator.estimates.Handbook.errors;
import static clusterbook.calculator.estimates.Handbook.figure;
import static clusterbook.calculator.estimates.Handbook.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.result.BarChart;
import clusterbook.calculator.result.Result;
import clusterbook.calculator.view.Working;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TransferTest {
  @ParameterizedTest
  @CsvSource({
    "pcie-3-x1, 0.985",
    "pcie-3-x4, 3.94",
    "pcie-3-x8, 7.88",
    "pcie-3-x16, 15.75",
    "pcie-4-x1, 1.97",
    "pcie-4-x4, 7.88",
    "pcie-4-x8, 15.75",
    "pcie-4-x16, 31.5",
    "pcie-5-x1, 3.94",
    "pcie-5-x4, 15.75",
    "pcie-5-x8, 31.5",
    "pcie-5-x16, 63.0",
    "pcie-6-x1, 7.563",
    "pcie-6-x16, 121",
    "pcie-4-x2, 3.94",
    "pcie-4-x12, 23.63",
    "pcie-4-x32, 63.0",
    "nvlink-3-bridge, 56.25",
    "nvlink-4, 450",
    "nvlink-5, 900",
    "eth-1g, 0.125",
    "eth-10g, 1.25",
    "eth-25g, 3.125",
    "roce-100g, 12.5",
    "ib-hdr, 25",
    "ib-ndr, 50",
    "ib-xdr, 100"
  })
  void ratesArePerDirectionAndAfterCoding(String link, double gigabytes) {
    Result result = run("transfer", "link=" + link);
    assertEquals(gigabytes, figure(result, "bandwidth") / 1e9, gigabytes * 0.001);
    assertEquals(2 * gigabytes, figure(result, "two-way-bandwidth") / 1e9, gigabytes * 0.002);
  }

  @Test
  void aBatchIsATinyShareOfAStep() {
    assertEquals(2.08e-6, figure("transfer", "link=pcie-4-x16 size=65536", "time"), 1e-8);
    Result images = run("transfer", "link=pcie-4-x16 size=4816896 step-time=250ms");
    assertEquals(0.153e-3, figure(images, "time"), 1e-6);
    assertEquals(0.00061, figure(images, "share-of-step"), 1e-5);
  }

  @Test
  void theWorkingShowsTheLanes() {
    Quantity bandwidth = run("transfer", "link=pcie-5-x8").figure("bandwidth").quantity();
    Working.Step step = Working.steps(bandwidth, Handbook.ENGLISH).get(0);
    assertEquals("Raw lane rate × Coding efficiency × Lanes", step.formula());
    assertEquals("4\u00a0GB/s × 98.5% × 8", step.numbers());
  }

  @Test
  void theChartSetsTheLinkAmongOthersQuickestFirst() {
    List<BarChart.Bar> bars =
        ((BarChart) run("transfer", "link=ib-hdr size=25GB").charts().get(0)).bars();
    List<Double> times = bars.stream().map(bar -> bar.value().value()).toList();
    assertEquals(times.stream().sorted().toList(), times);
    assertEquals(
        List.of(1.0),
        bars.stream().filter(BarChart.Bar::marked).map(bar -> bar.value().value()).toList());
  }

  @Test
  void aMeshSaysWhatOneNeighbourGets() {
    Result result = run("transfer", "link=infinity-fabric-mi300");
    assertEquals(
        "The rate is the sum of 7 links to different neighbours. One neighbour gets 64\u00a0GB/s.",
        Handbook.ENGLISH.text(result.notes().get(1)));
  }

  @Test
  void aGenerationOrWidthThatDoesNotExistIsRefused() {
    for (String link : List.of("pcie-9-x16", "pcie-4-x0", "pcie-4-x5")) {
      assertTrue(errors("transfer", "link=" + link).get(0).startsWith("link: unknown link"));
    }
  }
}
