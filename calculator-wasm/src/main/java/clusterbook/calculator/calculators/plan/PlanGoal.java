package clusterbook.calculator.calculators.plan;

import clusterbook.calculator.inputs.Group;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.result.Figure;
import clusterbook.calculator.result.Result;

/**
 * What a set-up must reach, in base units; infinite where the reader asked for nothing.
 *
 * @param time the time for an output token, or for the whole training run
 */
record PlanGoal(double ttft, double time, double budget) {
  static final Input MIN_SPEED = goal("min-speed", Measure.TOKEN_RATE, 1e-3, 1e6, "10, 30, 100");
  static final Input MAX_TPOT = goal("max-tpot", Measure.TIME, 1e-6, 1e3, "20 ms, 50 ms, 100 ms");
  static final Input MAX_TTFT = goal("max-ttft", Measure.TIME, 1e-6, 1e5, "500 ms, 2 s, 10 s");
  static final Input DEADLINE =
      goal("deadline", Measure.TIME, 1, 1e10, "12 h, 7 d, 30 d, 90 d").typedIn("d");
  static final Input BUDGET = goal("budget", Measure.MONEY, 0.01, 1e12, "1000, 100000, 5000000");

  /** The checks that a set-up passes in turn; {@code NONE} is past the last. */
  enum Limit {
    MEMORY,
    TTFT,
    TIME,
    BUDGET,
    NONE
  }

  static PlanGoal of(Request request) {
    double tpot =
        request.isChosen(MIN_SPEED) ? 1 / most(request, MIN_SPEED) : Double.POSITIVE_INFINITY;
    double time = Math.min(tpot, Math.min(most(request, MAX_TPOT), most(request, DEADLINE)));
    return new PlanGoal(most(request, MAX_TTFT), time, most(request, BUDGET));
  }

  /** The first limit that a set-up misses. */
  Limit missedBy(PlanSetup setup) {
    if (!setup.fits()) {
      return Limit.MEMORY;
    }
    if (setup.ttft() > ttft || setup.time() > time) {
      return setup.ttft() > ttft ? Limit.TTFT : Limit.TIME;
    }
    return setup.stock().priced() && setup.cost() > budget ? Limit.BUDGET : Limit.NONE;
  }

  /** Of two set-ups that miss, whether the first passes more checks or misses the same by less. */
  boolean isNearer(PlanSetup first, PlanSetup second) {
    Limit limit = missedBy(first);
    int further = limit.ordinal() - missedBy(second).ordinal();
    return further != 0
        ? further > 0
        : PlanSetup.isLess(first.against(limit), second.against(limit));
  }

  /** The goal that a middle must meet for the slow end of its range to meet this one. */
  PlanGoal withMargin(Result like) {
    double slower = Math.max(spread(like, "tpot"), spread(like, "duration"));
    return new PlanGoal(ttft / spread(like, "ttft"), time / slower, budget / spread(like, "cost"));
  }

  boolean isSet() {
    return Math.min(ttft, Math.min(time, budget)) < Double.POSITIVE_INFINITY;
  }

  private static double spread(Result result, String name) {
    Figure figure = result.figure(name);
    return figure == null ? 1 : figure.quantity().high().value() / figure.quantity().value();
  }

  private static double most(Request request, Input goal) {
    return request.isChosen(goal) ? request.quantity(goal).value() : Double.POSITIVE_INFINITY;
  }

  private static Input goal(String name, Measure measure, double min, double max, String usual) {
    return Input.quantity(name, Group.WORKLOAD, measure, min, max).suchAs(usual);
  }
}
