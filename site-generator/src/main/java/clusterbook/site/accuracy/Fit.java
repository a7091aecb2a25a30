package clusterbook.site.accuracy;

import clusterbook.site.accuracy.Run.Reading;
import clusterbook.site.data.Constant;
import clusterbook.site.data.Constant.Prior;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.apache.commons.math3.fitting.leastsquares.LeastSquaresBuilder;
import org.apache.commons.math3.fitting.leastsquares.LevenbergMarquardtOptimizer;

/**
 * The most probable constants given some runs, starting from the priors. Errors are logarithms of
 * predicted over measured, and a large one counts by its size rather than its square.
 */
final class Fit {
  /** The typical error of a run, which sets how much the runs count against the priors. */
  private static final double TYPICAL_ERROR = 0.15;

  /** Below this error the loss is quadratic. */
  private static final double NOISE = 0.06;

  /** An origin's runs share errors, so past this many they count by the root of their number. */
  private static final double INDEPENDENT_RUNS = 10;

  /** What a run costs when trial constants make the calculator refuse it. */
  private static final double REFUSED_ERROR = 3;

  /** Wide enough to step over the small jumps that whole batches and whole messages make. */
  private static final double SLOPE_STEP = 0.02;

  private static final int MAX_ITERATIONS = 30;
  private static final double COST_TOLERANCE = 1e-3;

  private final List<Constant> constants;
  private final List<Prior> priors;
  private final Predictor predictor;
  private final List<Reading> readings = new ArrayList<>();
  private final List<Double> weights = new ArrayList<>();

  private Fit(Predictor predictor, List<Run> runs, List<Constant> constants) {
    this.constants = constants;
    this.priors = constants.stream().map(each -> Objects.requireNonNull(each.prior())).toList();
    this.predictor = predictor;
    List<String> groups = new ArrayList<>();
    for (Run run : runs) {
      readings.addAll(run.readings());
      run.readings().forEach(reading -> groups.add(run.origin() + " " + reading.figure()));
    }
    for (String group : groups) {
      weights.add(Math.sqrt(Math.min(1, INDEPENDENT_RUNS / Collections.frequency(groups, group))));
    }
  }

  /** The fitted value of each constant, all of which have a prior. */
  static double[] values(Predictor predictor, List<Run> runs, List<Constant> constants) {
    return constants.isEmpty() ? new double[0] : new Fit(predictor, runs, constants).solve();
  }

  private double[] solve() {
    LeastSquaresBuilder problem =
        new LeastSquaresBuilder()
            .start(new double[priors.size()])
            .model(this::residuals, this::slopes)
            .target(new double[readings.size() + priors.size()])
            // Slopes are then taken only at the points that the optimiser accepts.
            .lazyEvaluation(true)
            .checker((iteration, previous, current) -> iteration >= MAX_ITERATIONS)
            .maxIterations(Integer.MAX_VALUE)
            .maxEvaluations(Integer.MAX_VALUE);
    double[] best =
        new LevenbergMarquardtOptimizer()
            .withInitialStepBoundFactor(2)
            .withCostRelativeTolerance(COST_TOLERANCE)
            .withParameterRelativeTolerance(COST_TOLERANCE)
            .optimize(problem.build())
            .getPoint()
            .toArray();
    double[] values = new double[best.length];
    for (int i = 0; i < best.length; i++) {
      values[i] = value(priors.get(i), best[i]);
    }
    return values;
  }

  /** A shift of zero is the start. Shifts are logarithmic, and never carry a value past its max. */
  private static double value(Prior prior, double shift) {
    double room = Math.max(0.02, 1 - prior.start() / prior.max());
    double growth = Math.exp(Math.max(-20, Math.min(20, shift)));
    return prior.start() * growth / (room + growth * prior.start() / prior.max());
  }

  private double[] errors(double[] shifts) {
    for (int i = 0; i < shifts.length; i++) {
      predictor.set(constants.get(i).name(), value(priors.get(i), shifts[i]));
    }
    double[] predicted = predictor.predict();
    double[] errors = new double[readings.size()];
    for (int i = 0; i < errors.length; i++) {
      double error = Math.log(predicted[i] / readings.get(i).value());
      errors[i] = Double.isFinite(error) ? error : REFUSED_ERROR;
    }
    return errors;
  }

  private double[] residuals(double[] shifts) {
    double[] errors = errors(shifts);
    double[] residuals = new double[errors.length + shifts.length];
    for (int i = 0; i < errors.length; i++) {
      residuals[i] = robust(errors[i], weights.get(i));
    }
    for (int i = 0; i < shifts.length; i++) {
      residuals[errors.length + i] = doubt(priors.get(i), shifts[i]);
    }
    return residuals;
  }

  private double[][] slopes(double[] shifts) {
    double[] errors = errors(shifts);
    double[][] slopes = new double[errors.length + shifts.length][shifts.length];
    for (int column = 0; column < shifts.length; column++) {
      double[] moved = shifts.clone();
      moved[column] += SLOPE_STEP;
      double[] after = errors(moved);
      for (int row = 0; row < errors.length; row++) {
        double weight = weights.get(row);
        slopes[row][column] =
            (robust(after[row], weight) - robust(errors[row], weight)) / SLOPE_STEP;
      }
      Prior prior = priors.get(column);
      slopes[errors.length + column][column] =
          (doubt(prior, moved[column]) - doubt(prior, shifts[column])) / SLOPE_STEP;
    }
    return slopes;
  }

  /** The residual whose half square is the pseudo-Huber loss of an error. */
  private static double robust(double error, double weight) {
    double loss = weight * (Math.hypot(error, NOISE) - NOISE) / TYPICAL_ERROR;
    return Math.copySign(Math.sqrt(2 * Math.max(0, loss)), error);
  }

  /** How many spreads a value lies from its start; a little of the shift keeps it off its max. */
  private static double doubt(Prior prior, double shift) {
    return Math.log(value(prior, shift) / prior.start()) / Math.log(prior.spread()) + shift / 10;
  }
}
