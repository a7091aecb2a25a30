package clusterbook.calculator.calculators.facility;

import clusterbook.calculator.calculators.Calculator;
import clusterbook.calculator.calculators.ResultBuilder;
import clusterbook.calculator.estimate.facility.MeasuredRun;
import clusterbook.calculator.inputs.Declaration;
import clusterbook.calculator.inputs.Group;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.inputs.InputError;
import clusterbook.calculator.inputs.InputException;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.paste.RunTable;
import clusterbook.calculator.quantity.Decimal;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.result.LineChart;
import clusterbook.calculator.result.LineChart.Axis;
import clusterbook.calculator.result.LineChart.Point;
import clusterbook.calculator.result.LineChart.Series;
import clusterbook.calculator.result.Result;
import clusterbook.calculator.result.Table;
import clusterbook.calculator.text.Message;
import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.List;

/** Measured runs as speed-up, efficiency and throughput per kilowatt, against a target. */
public final class ScalingCalculator implements Calculator {
  private static final String EXAMPLE = "1 1000\n2 1960\n4 3840\n8 7360";
  private static final Declaration.Builder FORM = new Declaration.Builder();

  private static final Input RUNS =
      FORM.declare(
          Input.text("runs", Group.WORKLOAD, 10_000)
              .byDefault(EXAMPLE)
              .suchAs("2 7850; 4 15200; 8 28800, 1 1.78; 2 2.85, 1 90 40; 3 250 -; 5 380 170")
              .asMain());
  private static final Input TARGET =
      FORM.declare(
          Input.quantity("target", Group.WORKLOAD, Measure.SHARE, 0.01, 1)
              .byDefault("90%")
              .suchAs("80%, 90%, 95%")
              .asMain());
  private static final Input POWER =
      FORM.declare(
          Input.quantity("power", Group.HARDWARE, Measure.POWER, 1, 1e7)
              .byDefault("10.2 kW")
              .suchAs("3.6 kW, 10.2 kW, 14.3 kW")
              .asMain());
  private static final Input DECIMAL_MARK =
      FORM.declare(
          Input.choice("decimal-mark", Group.WORKLOAD, List.of("point", "comma")).asMain());

  private static final Declaration INPUTS = FORM.build();

  private static final List<String> COLUMNS =
      Words.split(
          "series nodes throughput speed-up efficiency target-gap throughput-per-kw meets-target",
          ' ');

  /** With the ideal, as many as a chart has colours. */
  private static final int MOST_CHARTED = 5;

  @Override
  public String name() {
    return "scaling";
  }

  @Override
  public List<Input> inputs() {
    return INPUTS;
  }

  @Override
  public List<String> figures() {
    return List.of("speed-up", "efficiency", "throughput-per-kw", "extra-node-hours");
  }

  @Override
  public List<String> verdicts() {
    return List.of("meets-target");
  }

  @Override
  public Result compute(Request asked) {
    RunTable table = new RunTable(asked.text(RUNS));
    Request request = asked.derive(DECIMAL_MARK, table.hasDecimalComma() ? "comma" : "point");

    ResultBuilder result = new ResultBuilder(this, request);
    List<RunTable.Series> all = read(table, request, result);
    Quantity target = request.quantity(TARGET);
    Quantity power = request.quantity(POWER);
    int firstColumn = all.size() > 1 ? 0 : 1;
    List<List<Object>> rows = new ArrayList<>();
    MeasuredRun worst = runs(all.get(0)).get(0);
    for (RunTable.Series series : all) {
      for (MeasuredRun run : runs(series)) {
        rows.add(row(series.name(), run, target, power).subList(firstColumn, COLUMNS.size()));
        if (!run.isBaseline() && (worst.isBaseline() || run.gap(worst.efficiency()).value() <= 0)) {
          worst = run;
        }
      }
    }
    result.table(new Table("runs", COLUMNS.subList(firstColumn, COLUMNS.size()), rows));
    result.chart(chart(all));
    result.keyFigures(
        worst.speedUp(), worst.efficiency(), worst.perKilowatt(power), worst.extraNodeHours());
    result.note("power-per-node", power);
    if (worst.isBaseline()) {
      return result.build(Message.of("summary.scaling-one-run"));
    }
    result.verdict("meets-target", worst.gap(target).value() >= 0);
    return result.build(
        Message.of(
            "summary.scaling", worst.nodes(), worst.efficiency(), worst.baseNodes(), target));
  }

  private static List<RunTable.Series> read(RunTable table, Request request, ResultBuilder result) {
    List<RunTable.Series> series = table.read(request.text(DECIMAL_MARK).equals("comma"));
    List<InputError> errors = new ArrayList<>();
    for (Message error : table.errors()) {
      errors.add(new InputError(RUNS.name(), error));
    }
    if (!errors.isEmpty()) {
      throw new InputException(errors);
    }
    for (Message remark : table.remarks()) {
      result.note(remark.code(), remark.arguments().toArray());
    }
    if (request.text(RUNS).equals(EXAMPLE)) {
      result.note("example-runs");
    }
    return series;
  }

  private static List<MeasuredRun> runs(RunTable.Series series) {
    RunTable.Run base = series.runs().get(0);
    List<MeasuredRun> runs = new ArrayList<>();
    for (RunTable.Run run : series.runs()) {
      runs.add(new MeasuredRun(run.nodes(), run.throughput(), base.nodes(), base.throughput()));
    }
    return runs;
  }

  private static List<Object> row(String name, MeasuredRun run, Quantity target, Quantity power) {
    Quantity gap = run.gap(target);
    return List.of(
        name,
        run.nodes(),
        run.throughput().rounded(Decimal.MAX_DIGITS),
        run.speedUp(),
        run.efficiency(),
        run.isBaseline() ? Table.EMPTY : gap,
        run.perKilowatt(power),
        run.isBaseline() ? Table.EMPTY : (Object) (gap.value() >= 0));
  }

  /** In nodes' worth of throughput, so that series of any unit and baseline share one ideal. */
  private static LineChart chart(List<RunTable.Series> all) {
    List<Series> lines = new ArrayList<>();
    List<Point> ideal = new ArrayList<>();
    for (RunTable.Series series : all.subList(0, Math.min(all.size(), MOST_CHARTED))) {
      List<Point> points = new ArrayList<>();
      for (MeasuredRun run : runs(series)) {
        points.add(new Point(run.nodes(), run.baseNodes().times(run.speedUp())));
        addIdeal(run.nodes(), ideal);
      }
      String key = all.size() > 1 ? "chart.named" : "chart.measured";
      lines.add(new Series(Message.of(key, series.name()), points, false));
    }

    lines.add(new Series(Message.of("chart.linear"), ideal, true));
    return new LineChart(
        Message.of("chart.measured-scaling"),
        new Axis("nodes", false),
        new Axis("effective-nodes", false),
        lines,
        null);
  }

  private static void addIdeal(Quantity nodes, List<Point> ideal) {
    int at = 0;
    while (at < ideal.size() && nodes.exceeds(ideal.get(at).x())) {
      at++;
    }
    if (at == ideal.size() || ideal.get(at).x().exceeds(nodes)) {
      ideal.add(at, new Point(nodes, nodes));
    }
  }
}
