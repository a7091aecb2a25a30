package clusterbook.calculator.calculators.plan;

import java.util.ArrayList;
import java.util.List;

/**
 * The best set-ups so far, and from them the bounds that tell a search what it may skip. A list
 * holds one set-up for each GPU or, where the GPU is fixed, for each layout.
 */
final class PlanRanking {
  private static final int MISSES = 3;

  /** The frontier ends at so many times the cost of the answer. */
  private static final int FRONTIER_REACH = 20;

  private final PlanGoal goal;
  private final int places;
  private final boolean byLayout;
  private final boolean charted;
  private final List<PlanSetup> best = new ArrayList<>();
  private final List<PlanSetup> misses = new ArrayList<>();
  private final List<PlanSetup> frontier = new ArrayList<>();

  PlanRanking(PlanGoal goal, int places, boolean byLayout, boolean charted) {
    this.goal = goal;
    this.places = places;
    this.byLayout = byLayout;
    this.charted = charted;
  }

  PlanGoal goal() {
    return goal;
  }

  /** Those that meet the goal, cheapest first. */
  List<PlanSetup> best() {
    return best;
  }

  /** Those that were tried and came nearest to it. */
  List<PlanSetup> misses() {
    return misses;
  }

  /** Whether any set-up so far has had room for the job. */
  boolean hasFit() {
    return !best.isEmpty() || (!misses.isEmpty() && misses.get(0).fits());
  }

  /** Those that nothing beats in both cost and time, cheapest first. */
  List<PlanSetup> frontier() {
    while (!frontier.isEmpty() && frontier.get(frontier.size() - 1).cost() > reach()) {
      frontier.remove(frontier.size() - 1);
    }
    return frontier;
  }

  /** The most that a set-up of this GPU may cost and still be listed. */
  double ceiling(PlanStock stock) {
    for (int i = 0; i < best.size(); i++) {
      if (i == places - 1 || (!byLayout && sameGpu(best.get(i).stock(), stock))) {
        return best.get(i).cost() * (1 + PlanSetup.TIE);
      }
    }
    return stock.priced() ? goal.budget() : Double.POSITIVE_INFINITY;
  }

  /** The most that a set-up on the frontier may cost. */
  double reach() {
    double answer = best.isEmpty() ? Double.POSITIVE_INFINITY : best.get(0).cost();
    return charted ? FRONTIER_REACH * answer * (1 + PlanSetup.TIE) : 0;
  }

  /** Whether a set-up that is at best this cheap and fast could be listed or charted. */
  boolean wants(PlanStock stock, double cost, double time) {
    return (time <= goal.time() && cost <= ceiling(stock)) || extendsFrontier(cost, time);
  }

  boolean extendsFrontier(double cost, double time) {
    for (PlanSetup point : frontier) {
      if (!PlanSetup.isLess(cost, point.cost()) && !PlanSetup.isLess(time, point.time())) {
        return false;
      }
    }
    return cost <= reach();
  }

  /** Takes a set-up in, and tells whether it meets the goal. */
  boolean add(PlanSetup setup) {
    if (setup.fits()
        && setup.ttft() <= goal.ttft()
        && extendsFrontier(setup.cost(), setup.time())) {
      int at = 0;
      while (at < frontier.size() && PlanSetup.isLess(frontier.get(at).cost(), setup.cost())) {
        at++;
      }
      while (at < frontier.size() && !PlanSetup.isLess(frontier.get(at).time(), setup.time())) {
        frontier.remove(at);
      }
      frontier.add(at, setup);
    }
    boolean meets = goal.missedBy(setup) == PlanGoal.Limit.NONE;
    insert(setup, meets ? best : misses, meets);
    return meets;
  }

  private void insert(PlanSetup setup, List<PlanSetup> list, boolean meets) {
    int at = 0;
    for (; at < list.size(); at++) {
      PlanSetup other = list.get(at);
      if (meets ? setup.beats(other) : goal.isNearer(setup, other)) {
        break;
      }
      if (areRivals(setup, other)) {
        return;
      }
    }
    list.add(at, setup);
    for (int i = list.size() - 1; i >= at; i--) {
      if (i > at && areRivals(setup, list.get(i))) {
        list.remove(i);
      }
    }
    if (list.size() > (meets ? places : MISSES)) {
      list.remove(list.size() - 1);
    }
  }

  private boolean areRivals(PlanSetup first, PlanSetup second) {
    for (int i = 0; byLayout && i < first.space().degrees(); i++) {
      if (!first.layout().get(i).equals(second.layout().get(i))) {
        return false;
      }
    }
    return sameGpu(first.stock(), second.stock());
  }

  private static boolean sameGpu(PlanStock first, PlanStock second) {
    return first.gpu().id().equals(second.gpu().id());
  }
}
