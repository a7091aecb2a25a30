package clusterbook.site.accuracy;

import clusterbook.calculator.calculators.Calculator;
import clusterbook.calculator.catalog.Catalog;
import clusterbook.site.accuracy.Run.Reading;
import clusterbook.site.data.CalibrationFile;
import clusterbook.site.data.Constant;
import clusterbook.site.source.SiteFiles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One file's constants fitted to all their runs, and each run predicted by a fit that saw nothing
 * of its origin.
 *
 * @param values of the constants that have a prior, rounded as the file will hold them
 * @param gpus the ids of those that the runs used
 */
public record Refit(
    CalibrationFile file,
    Map<Constant, Double> values,
    List<Prediction> predictions,
    List<String> gpus) {

  /** One fit of a calibration file. No origin is named "", so that fit leaves nothing out. */
  private record Fold(String calibration, String leftOut) {}

  /**
   * A calibration is fitted to every run that uses it, in whichever file. A run of this file that
   * uses another calibration is likewise predicted by a fit of that one without its origin.
   */
  public static Refit of(
      Measurements measurements, CalibrationFile file, SiteFiles files, Catalog catalog) {
    Calculator calculator = measurements.calculator();
    List<Run> all = Measurements.runsOf(calculator, files, catalog);
    Fold whole = new Fold(measurements.name(), "");
    Map<Fold, Map<Constant, Double>> fits =
        Stream.concat(Stream.of(whole), measurements.runs().stream().map(Refit::foldOf))
            .distinct()
            .toList()
            .parallelStream()
            .collect(
                Collectors.toMap(fold -> fold, fold -> fit(calculator, all, fold, files, catalog)));
    List<Prediction> predictions = new ArrayList<>();
    for (Run run : measurements.runs()) {
      double[] inSample = predict(calculator, run, whole, fits, catalog);
      double[] leftOut = predict(calculator, run, foldOf(run), fits, catalog);
      for (int i = 0; i < inSample.length; i++) {
        Reading reading = run.readings().get(i);
        predictions.add(
            new Prediction(run, reading.figure(), reading.value(), inSample[i], leftOut[i]));
      }
    }
    List<String> gpus =
        all.stream()
            .filter(run -> run.calibration().equals(measurements.name()))
            .map(run -> run.estimate().inputs().get("gpu"))
            .filter(Objects::nonNull)
            .distinct()
            .sorted()
            .toList();
    return new Refit(file, Objects.requireNonNull(fits.get(whole)), predictions, gpus);
  }

  public List<Score> scores() {
    return Score.byFigure(predictions);
  }

  /** The new text of each file that a refit writes, by its path in the site. */
  public Map<String, String> files(String calculator) {
    Map<String, String> files = new LinkedHashMap<>();
    files.put(file.path(), CalibrationText.rewritten(file, values, scores(), gpus));
    files.put(LeftOutFile.pathOf(calculator), LeftOutFile.text(predictions));
    return files;
  }

  private static Fold foldOf(Run run) {
    return new Fold(run.calibration(), run.origin());
  }

  private static double[] predict(
      Calculator calculator,
      Run run,
      Fold fold,
      Map<Fold, Map<Constant, Double>> fits,
      Catalog catalog) {
    Predictor predictor = new Predictor(calculator, fold.calibration(), List.of(run), catalog);
    Objects.requireNonNull(fits.get(fold))
        .forEach((constant, value) -> predictor.set(constant.name(), value));
    return predictor.predict();
  }

  private static Map<Constant, Double> fit(
      Calculator calculator, List<Run> all, Fold fold, SiteFiles files, Catalog catalog) {
    CalibrationFile file = CalibrationFile.read(files, fold.calibration());
    List<Constant> constants =
        file == null
            ? List.of()
            : file.constants().stream().filter(each -> each.prior() != null).toList();
    List<Run> kept =
        all.stream()
            .filter(
                run ->
                    run.calibration().equals(fold.calibration())
                        && !run.origin().equals(fold.leftOut()))
            .toList();
    double[] values =
        Fit.values(new Predictor(calculator, fold.calibration(), kept, catalog), kept, constants);
    Map<Constant, Double> fitted = new LinkedHashMap<>();
    for (int i = 0; i < values.length; i++) {
      fitted.put(constants.get(i), CalibrationText.rounded(constants.get(i), values[i]));
    }
    return fitted;
  }
}
