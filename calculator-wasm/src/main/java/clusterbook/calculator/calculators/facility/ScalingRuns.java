package clusterbook.calculator.calculators.facility;

import clusterbook.calculator.estimate.facility.MeasuredRun;
import clusterbook.calculator.paste.RunTable;
import clusterbook.calculator.paste.RunValues;
import clusterbook.calculator.quantity.Decimal;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.result.LineChart;
import clusterbook.calculator.result.LineChart.Axis;
import clusterbook.calculator.result.LineChart.Point;
import clusterbook.calculator.result.LineChart.Series;
import clusterbook.calculator.result.Table;
import clusterbook.calculator.text.Message;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Pasted runs as whole jobs on nodes, whatever their table counts, and their table and chart. */
final class ScalingRuns {
  /** With the ideal, as many as a chart has colours. */
  private static final int MOST_CHARTED = 5;

  /** One run. Its counts are of nodes or of GPUs, and its value is as pasted. */
  record Row(String series, Quantity count, Quantity baseCount, Quantity value, MeasuredRun run) {}

  private final RunTable table;
  private final @Nullable Quantity gpusPerNode;
  private final List<List<Row>> series = new ArrayList<>();

  /** {@code gpusPerNode} is needed where the table counts GPUs, or has a rate for each. */
  ScalingRuns(RunTable table, List<RunTable.Series> read, @Nullable Quantity gpusPerNode) {
    this.table = table;
    this.gpusPerNode = gpusPerNode;
    for (RunTable.Series each : read) {
      RunTable.Run base = each.runs().get(0);
      List<Row> rows = new ArrayList<>();
      for (RunTable.Run run : each.runs()) {
        MeasuredRun job =
            new MeasuredRun(nodes(run), throughput(run), nodes(base), throughput(base));
        rows.add(new Row(each.name(), run.nodes(), base.nodes(), run.throughput(), job));
      }
      series.add(rows);
    }
  }

  /** A baseline only where there is no other run. */
  Row leastEfficient() {
    Row worst = series.get(0).get(0);
    for (List<Row> rows : series) {
      for (Row row : rows.subList(1, rows.size())) {
        if (worst.run.isBaseline() || row.run.gap(worst.run.efficiency()).value() <= 0) {
          worst = row;
        }
      }
    }
    return worst;
  }

  /** Whether every step to more nodes gives a smaller number, as times do. */
  boolean onlyFall() {
    for (List<Row> rows : series) {
      for (int i = 1; i < rows.size(); i++) {
        if (rows.get(i).value.value() >= rows.get(i - 1).value.value()) {
          return false;
        }
      }
    }
    return true;
  }

  /** Without {@code power} it has no throughput per kilowatt. */
  Table table(Quantity target, @Nullable Quantity power) {
    List<String> columns = List.of();
    List<List<Object>> lines = new ArrayList<>();
    for (List<Row> rows : series) {
      for (Row row : rows) {
        Map<String, Object> cells = cells(row, target, power);
        columns = new ArrayList<>(cells.keySet());
        lines.add(new ArrayList<>(cells.values()));
      }
    }
    return new Table("runs", columns, lines);
  }

  /** In nodes' or GPUs' worth of throughput, so that series of any unit share one ideal. */
  LineChart chart() {
    List<Series> lines = new ArrayList<>();
    List<Point> ideal = new ArrayList<>();
    for (List<Row> rows : series.subList(0, Math.min(series.size(), MOST_CHARTED))) {
      List<Point> points = new ArrayList<>();
      for (Row row : rows) {
        points.add(new Point(row.count, row.baseCount.times(row.run.speedUp())));
        addIdeal(row.count, ideal);
      }
      String key = series.size() > 1 ? "chart.named" : "chart.measured";
      lines.add(new Series(Message.of(key, rows.get(0).series), points, false));
    }
    lines.add(new Series(Message.of("chart.linear"), ideal, true));
    return new LineChart(
        Message.of("chart.measured-scaling"),
        new Axis(counted(), false),
        new Axis("effective-" + counted(), false),
        lines,
        null);
  }

  private Map<String, Object> cells(Row row, Quantity target, @Nullable Quantity power) {
    MeasuredRun run = row.run;
    Quantity gap = run.gap(target);
    Map<String, Object> cells = new LinkedHashMap<>();
    if (series.size() > 1) {
      cells.put("series", row.series);
    }
    cells.put(counted(), row.count);
    if (table.values() == RunValues.TIME) {
      cells.put("run-time", row.value);
    } else {
      cells.put("throughput", run.throughput().rounded(Decimal.MAX_DIGITS));
    }
    cells.put("speed-up", run.speedUp());
    cells.put("efficiency", run.efficiency());
    cells.put("target-gap", run.isBaseline() ? Table.EMPTY : gap);
    if (power != null) {
      cells.put("throughput-per-kw", run.perKilowatt(power));
    }
    cells.put("meets-target", run.isBaseline() ? Table.EMPTY : (Object) (gap.value() >= 0));
    return cells;
  }

  private String counted() {
    return table.countsGpus() ? "gpus" : "nodes";
  }

  private Quantity nodes(RunTable.Run run) {
    return table.countsGpus()
        ? run.nodes().per(Objects.requireNonNull(gpusPerNode)).named("nodes")
        : run.nodes();
  }

  private Quantity gpus(RunTable.Run run) {
    return table.countsGpus()
        ? run.nodes()
        : run.nodes().times(Objects.requireNonNull(gpusPerNode));
  }

  private Quantity throughput(RunTable.Run run) {
    Quantity value = run.throughput();
    return switch (table.values()) {
      case THROUGHPUT -> value;
      case PER_GPU -> value.times(gpus(run)).as(Measure.NUMBER).named("throughput");
      case PER_NODE -> value.times(nodes(run)).as(Measure.NUMBER).named("throughput");
      case TIME -> Quantity.ONE.per(value).named("throughput");
    };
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
