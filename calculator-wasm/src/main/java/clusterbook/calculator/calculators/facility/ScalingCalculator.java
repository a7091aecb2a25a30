package clusterbook.calculator.calculators.facility;

import clusterbook.calculator.calculators.Calculator;
import clusterbook.calculator.calculators.HardwareInputs;
import clusterbook.calculator.calculators.ResultBuilder;
import clusterbook.calculator.estimate.facility.MeasuredRun;
import clusterbook.calculator.inputs.Declaration;
import clusterbook.calculator.inputs.Group;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.inputs.InputError;
import clusterbook.calculator.inputs.InputException;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.paste.RunTable;
import clusterbook.calculator.paste.RunValues;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.result.Result;
import clusterbook.calculator.text.Message;
import clusterbook.calculator.text.Notation;
import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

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

  private static final Input COLUMN =
      FORM.declare(Input.count("column", Group.WORKLOAD, 1, 10_000).suchAs("2, 3").asMain());
  private static final Input VALUES =
      FORM.declare(Input.choice("values", Group.WORKLOAD, valueKeys()).asMain());
  private static final Input GPUS_PER_NODE = FORM.declare(HardwareInputs.GPUS_PER_NODE);

  private static final Declaration INPUTS = FORM.build();

  /** A DGX H100's, like the default power. */
  private static final int USUAL_GPUS_PER_NODE = 8;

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

  /**
   * A paste whose numbers have two readings takes the page's decimal mark as a choice, so that it
   * reads the same in a link and in another language. One that shows its own mark needs none.
   */
  @Override
  public Map<String, String> alongWith(
      Input input, String value, Map<String, String> chosen, Notation notation) {
    if (!input.name().equals(RUNS.name()) || value.length() > RUNS.max()) {
      return Map.of();
    }
    String pages = notation.decimalMark() == ',' ? "comma" : "point";
    return Map.of(
        DECIMAL_MARK.name(),
        new RunTable(value).hasTwoReadings()
            ? chosen.getOrDefault(DECIMAL_MARK.name(), pages)
            : "");
  }

  @Override
  public Result compute(Request asked) {
    RunValues chosen = asked.isChosen(VALUES) ? RunValues.values()[asked.index(VALUES)] : null;
    RunTable table = new RunTable(asked.text(RUNS), asked.chosenCount(COLUMN, 0), chosen);
    Request request = resolve(asked, table);

    ResultBuilder result = new ResultBuilder(this, request);
    Quantity target = request.quantity(TARGET);
    ScalingRuns runs =
        new ScalingRuns(table, read(table, request, result), request.optional(GPUS_PER_NODE));
    // Times say nothing of how much work a kilowatt does.
    Quantity power = table.values() == RunValues.TIME ? null : request.quantity(POWER);
    result.table(runs.table(target, power));
    result.chart(runs.chart());

    ScalingRuns.Row worst = runs.leastEfficient();
    MeasuredRun run = worst.run();
    result.keyFigures(run.speedUp(), run.efficiency(), run.extraNodeHours());
    if (power == null) {
      result.note("runs-times");
    } else {
      result.keyFigures(run.perKilowatt(power));
      result.note("power-per-node", power);
    }
    boolean assumed = !request.isChosen(GPUS_PER_NODE) && table.gpusPerNode() == 0;
    if (power != null && request.has(GPUS_PER_NODE) && assumed) {
      result.note("runs-gpus-per-node", request.quantity(GPUS_PER_NODE));
    }
    if (run.isBaseline()) {
      return result.build(Message.of("summary.scaling-one-run"));
    }
    if (chosen == null && !table.namesItsValues() && runs.onlyFall()) {
      return result.build(Message.of("summary.scaling-falls"));
    }
    result.verdict("meets-target", run.gap(target).value() >= 0);
    String key = table.countsGpus() ? "summary.scaling-gpus" : "summary.scaling";
    Message summary = Message.of(key, worst.count(), run.efficiency(), worst.baseCount(), target);
    String name = Words.excerpt(worst.series() + " " + table.heading());
    return result.build(name.isEmpty() ? summary : Message.of("summary.scaling-of", name, summary));
  }

  private static Request resolve(Request asked, RunTable table) {
    Request request =
        asked
            .derive(DECIMAL_MARK, table.hasDecimalComma() ? "comma" : "point")
            .derive(VALUES, table.values().key());
    if (table.column() > 0) {
      request = request.derive(COLUMN, Quantity.of(table.column()));
    }
    if (table.countsGpus() || table.values() == RunValues.PER_GPU) {
      double gpus = table.gpusPerNode() > 0 ? table.gpusPerNode() : USUAL_GPUS_PER_NODE;
      request = request.derive(GPUS_PER_NODE, Quantity.of(gpus));
    }
    return request;
  }

  private static List<String> valueKeys() {
    List<String> keys = new ArrayList<>();
    for (RunValues values : RunValues.values()) {
      keys.add(values.key());
    }
    return keys;
  }

  private static List<RunTable.Series> read(RunTable table, Request request, ResultBuilder result) {
    List<RunTable.Series> series = table.read(request.text(DECIMAL_MARK).equals("comma"));
    List<InputError> errors = new ArrayList<>();
    for (Message error : table.errors()) {
      errors.add(
          new InputError((error.key().equals("error.runs-column") ? COLUMN : RUNS).name(), error));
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
}
