package clusterbook.site.accuracy;

import clusterbook.calculator.json.Json;
import clusterbook.calculator.quantity.Decimal;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.result.Figure;
import clusterbook.calculator.view.NearestRuns;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A calculator's runs as {@link NearestRuns} reads them, in a browser and everywhere else. */
public final class RunsJson {
  private static final int DIGITS = 5;

  private RunsJson() {}

  /** With {@code hasPage}, a run's link leads to the accuracy page rather than to its source. */
  public static String of(List<Run> published, boolean hasPage) {
    Map<String, Object> runs = new LinkedHashMap<>();
    for (Run run : published) {
      Map<String, Object> json = new LinkedHashMap<>();
      Map<String, Object> inputs = new LinkedHashMap<>();
      run.estimate()
          .values()
          .forEach(
              (name, value) -> {
                Quantity quantity = value.quantity();
                inputs.put(name, quantity == null ? value.text() : quantity.value());
              });
      Map<String, Object> measured = new LinkedHashMap<>();
      run.readings().forEach(reading -> measured.put(reading.figure(), reading.value()));
      Map<String, Object> estimated = new LinkedHashMap<>();
      for (Figure figure : run.estimate().figures()) {
        if (figure.key() || measured.containsKey(figure.name())) {
          estimated.put(figure.name(), Decimal.round(figure.quantity().value(), DIGITS).value());
        }
      }
      json.put("inputs", inputs);
      json.put("measured", measured);
      json.put("estimated", estimated);
      json.put("source", run.address());
      if (hasPage) {
        json.put("page", "../accuracy/#" + run.anchor(run.estimate().calculator()));
      }
      runs.put(run.id(), json);
    }
    return Json.write(runs);
  }
}
