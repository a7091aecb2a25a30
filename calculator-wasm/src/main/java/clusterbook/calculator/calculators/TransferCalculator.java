package clusterbook.calculator.calculators;

import clusterbook.calculator.catalog.Catalog;
import clusterbook.calculator.catalog.Item;
import clusterbook.calculator.catalog.Kind;
import clusterbook.calculator.estimate.network.PcieLanes;
import clusterbook.calculator.inputs.Declaration;
import clusterbook.calculator.inputs.Group;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.result.BarChart;
import clusterbook.calculator.result.BarChart.Bar;
import clusterbook.calculator.result.Chart;
import clusterbook.calculator.result.Result;
import clusterbook.calculator.text.Message;
import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.List;

/** One copy over one link at its line rate. */
public final class TransferCalculator implements Calculator {
  private static final Declaration.Builder FORM = new Declaration.Builder();

  private static final Input LINK =
      FORM.declare(HardwareInputs.LINK.byDefault("pcie-4-x16").asMain());
  public static final Input SIZE =
      FORM.declare(
          Input.quantity("size", Group.WORKLOAD, Measure.BYTES, 1, 1e18)
              .byDefault("1 GB")
              .suchAs("64 kB, 32 MB, 1 GB, 16 GB")
              .asMain());

  private static final Input STEP_TIME =
      FORM.declare(
          Input.quantity("step-time", Group.WORKLOAD, Measure.TIME, 1e-9, 1e6)
              .byDefault("250 ms")
              .suchAs("10 ms, 250 ms, 2 s")
              .asMain());

  private static final Declaration INPUTS = FORM.build();

  /** The chart sets the reader's link among these, where the catalogue has them. */
  private static final List<String> LANDMARKS =
      Words.split(
          "nvlink-5 nvlink-4 pcie-6-x16 pcie-5-x16 ib-ndr pcie-4-x16 pcie-3-x16 roce-100g pcie-3-x4",
          ' ');

  @Override
  public String name() {
    return "transfer";
  }

  @Override
  public List<Input> inputs() {
    return INPUTS;
  }

  @Override
  public List<String> figures() {
    return Words.split("bandwidth time share-of-step lane-bandwidth two-way-bandwidth", ' ');
  }

  @Override
  public List<String> verdicts() {
    return List.of();
  }

  @Override
  public Result compute(Request request) {
    ResultBuilder result = new ResultBuilder(this, request);
    Item link = request.item(LINK);
    Quantity size = request.quantity(SIZE);
    Quantity stepTime = request.quantity(STEP_TIME);
    Quantity bandwidth = bandwidth(link);
    Quantity time = size.per(bandwidth).named("time");
    Quantity share = time.per(stepTime).as(Measure.SHARE).named("share-of-step");
    result.keyFigures(bandwidth, time, share);
    result.figures(bandwidth.times(2).named("two-way-bandwidth"));
    PcieLanes lanes = PcieLanes.of(link);
    if (lanes != null) {
      result.figures(lanes.laneBandwidth());
    }
    result.note("line-rate");
    String topology = link.fields().text("topology", "");
    if (link.has("links") && (topology.equals("mesh") || topology.equals("torus"))) {
      Quantity links = link.quantity("links", Measure.COUNT);
      result.note("one-peer", links, bandwidth.per(links));
    }
    result.chart(chart(request.catalog(), link, size));
    return result.build(Message.of("summary.transfer", size, link.name(), time, share));
  }

  private static Quantity bandwidth(Item link) {
    PcieLanes lanes = PcieLanes.of(link);
    Quantity rate =
        lanes == null ? link.quantity("bandwidth", Measure.BANDWIDTH) : lanes.bandwidth();
    return rate.named("bandwidth");
  }

  /** The same copy over other links, quickest first. */
  private static Chart chart(Catalog catalog, Item own, Quantity size) {
    List<Bar> bars = new ArrayList<>();
    bars.add(bar(own, size, true));
    for (String id : LANDMARKS) {
      Item other = catalog.find(Kind.LINK, id);
      if (other != null && !id.equals(own.id())) {
        Bar bar = bar(other, size, false);
        int place = 0;
        while (place < bars.size() && bar.value().exceeds(bars.get(place).value())) {
          place++;
        }
        bars.add(place, bar);
      }
    }
    return new BarChart(Message.of("chart.transfer", size), bars);
  }

  private static Bar bar(Item link, Quantity size, boolean marked) {
    return new Bar(Message.of("chart.link", link.name()), size.per(bandwidth(link)), marked);
  }
}
