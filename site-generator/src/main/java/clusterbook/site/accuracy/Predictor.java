package clusterbook.site.accuracy;

import clusterbook.calculator.calculators.Calculator;
import clusterbook.calculator.catalog.Catalog;
import clusterbook.calculator.catalog.Item;
import clusterbook.calculator.catalog.Kind;
import clusterbook.calculator.inputs.InputException;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.json.JsonObject;
import clusterbook.calculator.result.Figure;
import clusterbook.calculator.result.Result;
import clusterbook.calculator.text.Notation;
import clusterbook.calculator.text.Refusal;
import clusterbook.site.accuracy.Run.Reading;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs a calculator on some runs, again and again, with trial constants. Not thread-safe. */
final class Predictor {
  private final Calculator calculator;
  private final String calibration;
  private final Catalog tunable;
  private final List<Run> runs;
  private final Map<String, Object> constants = new LinkedHashMap<>();
  private final List<Request> inputs = new ArrayList<>();

  Predictor(Calculator calculator, String calibration, List<Run> runs, Catalog catalog) {
    this.calibration = calibration;
    this.calculator = calculator;
    this.runs = runs;
    tunable = Catalog.of(withOwnConstants(catalog));
    for (Run run : runs) {
      inputs.add(
          Request.read(calculator.inputs(), run.inputs(), catalog, Notation.FLAG)
              .withoutSweeps()
              .withoutWorking());
    }
  }

  /** What a result says of a reading's figure, or NaN. */
  static double value(Result result, Reading reading) {
    Figure figure = result.figure(reading.figure());
    return figure == null ? Double.NaN : figure.quantity().value();
  }

  void set(String constant, double value) {
    constants.put(constant, value);
  }

  /** One value for each reading of each run, in order; NaN where the calculator refuses. */
  double[] predict() {
    Catalog trial = tunable.reread();
    double[] values = new double[runs.stream().mapToInt(run -> run.readings().size()).sum()];
    Arrays.fill(values, Double.NaN);
    int first = 0;
    for (int i = 0; i < runs.size(); i++) {
      List<Reading> readings = runs.get(i).readings();
      try {
        Result result = calculator.compute(inputs.get(i).in(trial));
        for (int j = 0; j < readings.size(); j++) {
          values[first + j] = value(result, readings.get(j));
        }
      } catch (InputException | Refusal refused) {
        // Trial constants may make a run impossible; its NaN counts as a bad miss.
      }
      first += readings.size();
    }
    return values;
  }

  /**
   * A catalogue's data that takes this calculator's constants from the map that {@link #set}
   * changes.
   */
  private JsonObject withOwnConstants(Catalog catalog) {
    Map<String, Object> folders = new LinkedHashMap<>();
    for (Kind kind : Kind.values()) {
      Map<String, Object> items = new LinkedHashMap<>();
      for (Item item : catalog.items(kind)) {
        Map<String, Object> fields = copy(item.fields());
        if (kind == Kind.CALIBRATION && item.id().equals(calibration)) {
          constants.putAll(copy(item.fields().object("constants")));
          fields.put("constants", constants);
        }
        items.put(item.id(), fields);
      }
      folders.put(kind.folder(), items);
    }
    return JsonObject.of(folders);
  }

  private static Map<String, Object> copy(JsonObject object) {
    Map<String, Object> copy = new LinkedHashMap<>();
    object.keys().forEach(key -> copy.put(key, object.get(key)));
    return copy;
  }
}
