package clusterbook.calculator.calculators.plan;

import clusterbook.calculator.calculators.HardwareInputs;
import clusterbook.calculator.calculators.PriceInput;
import clusterbook.calculator.inputs.InputException;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.result.Result;
import clusterbook.calculator.text.Refusal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The search behind a plan, in steps of a few milliseconds. It goes through the catalogue once for
 * each precision, and then once more for a set-up with a margin.
 */
final class PlanSearch {
  private static final int PLACES = 5;
  private static final int LOSERS = 3;

  private final PlanCalculator plan;
  private final Request request;
  private final PlanQuestion question;
  private final PlanGoal goal;

  /** What is left to do, the next step last. */
  private final List<Runnable> steps = new ArrayList<>();

  /** One for each precision that has been searched. */
  private final List<PlanRanking> rankings = new ArrayList<>();

  private final List<PlanSetup> losers = new ArrayList<>();
  private final PlanRanking unpriced;
  private PlanRanking safer;
  private @Nullable Result result;
  private @Nullable InputException refusal;

  PlanSearch(PlanCalculator plan, Request request) {
    this.plan = plan;
    this.request = request;
    question = new PlanQuestion(plan.workload(request), request);
    goal = PlanGoal.of(request);
    unpriced = new PlanRanking(goal, PLACES, false, false);
    safer = new PlanRanking(goal, 1, false, false);
    if (question.fixesGpu()
        && request.isChosen(PlanGoal.BUDGET)
        && !question.stocks().get(0).priced()) {
      throw new InputException(
          PriceInput.PRICE, "note.no-price", question.stocks().get(0).gpu().name());
    }
    steps.add(this::reviewWinner);
    for (String precision : question.precisions()) {
      steps.add(1, () -> searchPrecision(precision));
    }
  }

  /** Does one step, and tells whether any are left. */
  boolean step() {
    if (!steps.isEmpty()) {
      try {
        steps.remove(steps.size() - 1).run();
      } catch (InputException refused) {
        refusal = refused;
      } catch (Refusal faultInData) {
        refusal = new InputException(HardwareInputs.GPU.name(), faultInData.message());
      }
    }
    if (refusal != null) {
      steps.clear();
    }
    return !steps.isEmpty();
  }

  boolean isDone() {
    return steps.isEmpty();
  }

  /** Finishes the search; an {@link InputException} if any step met one. */
  Result result() {
    while (!isDone()) {
      step();
    }
    if (refusal != null) {
      throw refusal;
    }
    if (result == null) {
      result =
          PlanReport.of(
              plan,
              request,
              question,
              new PlanReport.Findings(lead(), rankings, unpriced, safer, losers));
    }
    return result;
  }

  /**
   * Until a precision meets the goal, each may turn out to be the answer, and is searched in full.
   */
  private void searchPrecision(String precision) {
    boolean leads = rankings.isEmpty() || lead().best().isEmpty();
    PlanRanking ranking = new PlanRanking(goal, leads ? PLACES : 1, question.fixesGpu(), leads);
    rankings.add(ranking);
    boolean listsUnpriced = leads && unpriced.best().isEmpty();
    sweep(precision, ranking, listsUnpriced ? unpriced : null);
  }

  private void sweep(String precision, PlanRanking ranking, @Nullable PlanRanking apart) {
    int at = steps.size();
    for (PlanStock stock : question.stocks()) {
      PlanRanking into = stock.priced() || question.fixesGpu() ? ranking : apart;
      if (into != null) {
        steps.add(at, () -> searchSpace(question.space(stock, precision), into));
      }
    }
  }

  private void searchSpace(@Nullable PlanSpace space, PlanRanking ranking) {
    for (int i = space == null ? -1 : space.parts() - 1; space != null && i >= 0; i--) {
      int part = i;
      steps.add(() -> space.search(part, ranking));
    }
  }

  /** The least lossy precision that meets the goal, or else the one that comes nearest. */
  private PlanRanking lead() {
    PlanRanking nearest = rankings.get(0);
    for (PlanRanking ranking : rankings) {
      if (!ranking.best().isEmpty()) {
        return ranking;
      }
      List<PlanSetup> misses = ranking.misses();
      if (!misses.isEmpty()
          && (nearest.misses().isEmpty()
              || goal.isNearer(misses.get(0), nearest.misses().get(0)))) {
        nearest = ranking;
      }
    }
    return nearest;
  }

  /** Asks why fewer GPUs would not do, and what would if the estimate is too hopeful. */
  private void reviewWinner() {
    PlanRanking lead = lead();
    if (lead.best().isEmpty() || request.isChosen(HardwareInputs.GPUS)) {
      for (PlanSetup miss : lead.misses()) {
        if (question.fixesGpu() || !holdsGpu(lead.best(), miss)) {
          losers.add(miss);
        }
      }
    }
    if (lead.best().isEmpty()) {
      return;
    }
    PlanSetup winner = lead.best().get(0);
    PlanGoal strict = goal.withMargin(question.open(winner));
    if (strict.missedBy(winner) != PlanGoal.Limit.NONE) {
      safer = new PlanRanking(strict, 1, false, false);
      sweep(question.precisionOf(winner), safer, null);
    }
    for (int i = Math.min(question.fixesGpu() ? 1 : LOSERS, lead.best().size()) - 1; i >= 0; i--) {
      PlanSetup listed = lead.best().get(i);
      steps.add(() -> trySmaller(listed));
    }
  }

  private void trySmaller(PlanSetup setup) {
    int fewer = 0;
    for (int count : setup.stock().ladder()) {
      fewer = count < setup.gpus() ? count : fewer;
    }
    fewer = question.trains() ? fewer : setup.stock().below(setup.gpus());
    if (fewer > 0) {
      PlanRanking ranking = new PlanRanking(goal, 1, false, false);
      setup.space().tryAll(fewer, ranking);
      losers.addAll(ranking.best().isEmpty() ? ranking.misses() : ranking.best());
    }
  }

  private static boolean holdsGpu(List<PlanSetup> setups, PlanSetup wanted) {
    for (PlanSetup setup : setups) {
      if (setup.stock().gpu().id().equals(wanted.stock().gpu().id())) {
        return true;
      }
    }
    return false;
  }
}
