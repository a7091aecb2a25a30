package clusterbook.calculator.calculators;

import clusterbook.calculator.catalog.Constants;
import clusterbook.calculator.catalog.Item;
import clusterbook.calculator.estimate.network.Algorithm;
import clusterbook.calculator.estimate.network.Cluster;
import clusterbook.calculator.estimate.network.Collective;
import clusterbook.calculator.estimate.network.LineRate;
import clusterbook.calculator.estimate.network.Route;
import clusterbook.calculator.estimate.network.Schedule;
import clusterbook.calculator.estimate.network.Span;
import clusterbook.calculator.estimate.network.Thresholds;
import clusterbook.calculator.inputs.Declaration;
import clusterbook.calculator.inputs.Group;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.inputs.InputException;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.result.Chart;
import clusterbook.calculator.result.LineChart;
import clusterbook.calculator.result.LineChart.Axis;
import clusterbook.calculator.result.LineChart.Point;
import clusterbook.calculator.result.LineChart.Series;
import clusterbook.calculator.result.Result;
import clusterbook.calculator.text.Message;
import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.List;

/** One collective among all the GPUs: how long it takes, and when it holds a step up. */
public final class CollectiveCalculator implements Calculator {
  private static final Declaration.Builder FORM = new Declaration.Builder();

  public static final Input OP =
      FORM.declare(
          Input.choice(
                  "op",
                  Group.WORKLOAD,
                  Words.split("all-reduce all-gather reduce-scatter all-to-all", ' '))
              .byDefault("all-reduce")
              .asMain());
  private static final Input SIZE = FORM.declare(TransferCalculator.SIZE);
  public static final Input ALGORITHM =
      FORM.declare(
          Input.choice("algorithm", Group.WORKLOAD, List.of("auto", "ring", "tree", "in-switch"))
              .byDefault("auto"));
  private static final Input COMPUTE_TIME =
      FORM.declare(
          Input.quantity("compute-time", Group.WORKLOAD, Measure.TIME, 1e-9, 1e6)
              .byDefault("250 ms")
              .suchAs("10 ms, 250 ms, 2 s")
              .asMain());

  private static final Declaration INPUTS =
      FORM.include(HardwareInputs.ALL)
          .include(List.of(HardwareInputs.LINK_BANDWIDTH, HardwareInputs.NETWORK_BANDWIDTH))
          .build();

  private static final List<String> FIGURES =
      Words.split(
          "time bus-bandwidth ring-time time-floor algorithm-bandwidth collective-latency"
              + " threshold-size threshold-bandwidth efficiency-without-overlap efficiency-with-overlap",
          ' ');

  /** The chart runs from 1 kB to 100 GB, and on to the reader's size. */
  private static final double CHART_START = 1e3;

  private static final double CHART_END = 1e11;
  private static final double CHART_STEP = Math.sqrt(10);

  @Override
  public String name() {
    return "collective";
  }

  @Override
  public List<Input> inputs() {
    return INPUTS;
  }

  @Override
  public List<String> figures() {
    return FIGURES;
  }

  @Override
  public List<String> verdicts() {
    return List.of("network-bound", "method", "slowest-wire");
  }

  @Override
  @OnlyFor("collective")
  public Result compute(Request asked) {
    Hardware machine = Hardware.of(asked);
    Hardware hardware = machine.withCluster(machine.accelerator().isPersonal() ? 2 : 8);
    Request request = hardware.request();
    ResultBuilder result = new ResultBuilder(this, request);
    Cluster cluster = hardware.cluster();
    Constants constants = Constants.of(request.catalog(), name());
    Collective op = Collective.values()[request.index(OP)];
    Quantity size = request.quantity(SIZE);
    Quantity computeTime = request.quantity(COMPUTE_TIME);
    Route route = new Route(cluster, constants, cluster.gpus(), 1);
    Algorithm algorithm = algorithm(request, op, route.span(), result);

    Schedule schedule = route.quickest(op, algorithm, size.value());
    Quantity floor = LineRate.floor(route.span(), op, algorithm, size);
    Quantity time = constants.ranged(schedule.time(size).named("time"), "time").rangeAbove(floor);
    boolean bound = time.exceeds(computeTime);
    result.keyFigures(time, LineRate.ringTime(route.span(), op, size));
    result.figures(floor, schedule.latency().named("collective-latency"));
    result.figures(
        computeTime
            .per(computeTime.plus(time))
            .as(Measure.SHARE)
            .named("efficiency-without-overlap"),
        computeTime.per(computeTime.max(time)).as(Measure.SHARE).named("efficiency-with-overlap"));
    result.verdict("network-bound", "" + bound, Message.of("verdict.network-bound." + bound));
    result.verdict("method", schedule.method());
    if (cluster.gpus().value() == 1) {
      return result.build(Message.of("summary.one-gpu"));
    }

    Quantity algorithmBandwidth = rate(size, time).named("algorithm-bandwidth");
    Quantity passes = op.passes(cluster.gpus());
    Quantity bus = rate(size.times(passes), time).named("bus-bandwidth");
    result.keyFigures(bus);
    result.figures(algorithmBandwidth);
    result.verdict("slowest-wire", schedule.waitsForNetwork() ? "network" : "link");
    if (request.wantsSweeps()) {
      addThresholds(new Thresholds(cluster, constants, op, algorithm), size, computeTime, result);
      result.chart(chart(route, op, algorithm, new Point(size, bus)));
    }
    WireNotes.add(route.span(), request.catalog(), result);
    Message what = Message.of("name." + op.key());
    String verdict = bound ? "summary.network-bound" : "summary.compute-bound";
    return result.build(Message.of(verdict, what, size, cluster.gpus(), time, computeTime));
  }

  private static Algorithm algorithm(
      Request request, Collective op, Span span, ResultBuilder result) {
    Algorithm asked = Algorithm.values()[request.index(ALGORITHM)];
    if (asked == Algorithm.AUTO || span.ranks().value() == 1) {
      return Algorithm.AUTO;
    }
    if (asked == Algorithm.IN_SWITCH && !span.switchReduces()) {
      Item wire = span.crossesNetwork() ? span.cluster().network() : span.link();
      throw new InputException(ALGORITHM, "error.no-in-switch", wire.name());
    }
    if (op == Collective.ALL_TO_ALL || (op != Collective.ALL_REDUCE && asked != Algorithm.RING)) {
      result.note("algorithm-ignored");
      return Algorithm.AUTO;
    }
    if (asked == Algorithm.IN_SWITCH && span.crossesNetwork()) {
      result.note("unmeasured-wire", "SHARP");
    }
    return asked;
  }

  /** Bytes over a time, with the range that the time's own range gives. */
  private static Quantity rate(Quantity bytes, Quantity time) {
    return bytes
        .per(time)
        .within(bytes.value() / time.high().value(), bytes.value() / time.low().value());
  }

  private static void addThresholds(
      Thresholds thresholds, Quantity size, Quantity computeTime, ResultBuilder result) {
    Quantity largest = thresholds.size(computeTime);
    if (largest == null) {
      result.note("latency-bound");
      return;
    }
    result.figures(largest);
    Quantity slowest = thresholds.bandwidth(size, computeTime);
    if (slowest == null) {
      result.note("no-bandwidth-enough");
    } else {
      result.figures(slowest);
    }
  }

  private static Chart chart(Route route, Collective op, Algorithm algorithm, Point own) {
    Quantity passes = op.passes(route.span().ranks());
    List<Point> estimate = new ArrayList<>();
    List<Point> line = new ArrayList<>();
    double end = Math.max(CHART_END, own.x().value());
    for (double bytes = Math.min(CHART_START, own.x().value());
        bytes < end * 3;
        bytes *= CHART_STEP) {
      Quantity size = Quantity.of(Math.min(bytes, end), Measure.BYTES);
      Quantity sent = size.times(passes);
      estimate.add(
          new Point(size, sent.per(route.quickest(op, algorithm, size.value()).time(size))));
      line.add(new Point(size, sent.per(LineRate.ringTime(route.span(), op, size))));
    }
    return new LineChart(
        Message.of("chart.collective"),
        new Axis("size", true),
        new Axis("bus-bandwidth", false),
        List.of(
            new Series(Message.of("name." + op.key()), estimate, false),
            new Series(Message.of("name.line-rate"), line, true)),
        own);
  }
}
