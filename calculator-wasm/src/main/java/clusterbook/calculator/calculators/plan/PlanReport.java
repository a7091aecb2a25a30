package clusterbook.calculator.calculators.plan;

import clusterbook.calculator.calculators.HardwareInputs;
import clusterbook.calculator.calculators.PriceInput;
import clusterbook.calculator.calculators.ResultBuilder;
import clusterbook.calculator.calculators.TrainingInputs;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.inputs.InputException;
import clusterbook.calculator.inputs.InputValue;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.result.Figure;
import clusterbook.calculator.result.LineChart;
import clusterbook.calculator.result.Result;
import clusterbook.calculator.text.Message;
import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Writes what a search found as a result. */
final class PlanReport {
  private static final List<String> KEY_FIGURES =
      Words.split("cost-per-hour tokens-per-second-per-user ttft cost duration mfu", ' ');

  /** Notes of the winner's own result that bear on the choice. */
  private static final List<String> NOTES =
      Words.split(
          "median-price only-price no-price context-exceeded text-model-only computed-in-bf16"
              + " float32-checkpoint no-quantization-stated tight-fit"
              + " unmeasured announced no-bf16 unified-memory",
          ' ');

  private static final int FRONTIER_POINTS = 8;

  private final PlanCalculator plan;
  private final Request request;

  /** The set-up that the report leads with, as its own calculator sees it. */
  private final Result opened;

  private final PlanQuestion question;
  private final PlanGoal goal;
  private final ResultBuilder result;

  private PlanReport(
      PlanCalculator plan, Request asked, PlanQuestion question, PlanGoal goal, PlanSetup first) {
    this.plan = plan;
    this.question = question;
    this.goal = goal;
    this.opened = question.open(first);
    this.request = resolve(asked, question, opened);
    this.result = new ResultBuilder(plan, request);
  }

  /**
   * What a search found.
   *
   * @param lead the one of {@code rankings}, which go by precision, that gives the answer
   */
  record Findings(
      PlanRanking lead,
      List<PlanRanking> rankings,
      PlanRanking unpriced,
      PlanRanking safer,
      List<PlanSetup> losers) {}

  /** The answer, or the limit that is in the way. */
  static Result of(PlanCalculator plan, Request asked, PlanQuestion question, Findings found) {
    // A budget cannot be checked without a price.
    boolean standsIn = found.lead().best().isEmpty() && !asked.isChosen(PlanGoal.BUDGET);
    List<PlanSetup> best = standsIn ? found.unpriced().best() : found.lead().best();
    List<PlanSetup> shown =
        !best.isEmpty()
            ? best
            : found.losers().isEmpty() ? found.unpriced().misses() : found.losers();
    if (shown.isEmpty()) {
      throw noLayout(question);
    }
    return new PlanReport(plan, asked, question, found.lead().goal(), shown.get(0))
        .write(found, best, shown.get(0));
  }

  private Result write(Findings found, List<PlanSetup> best, PlanSetup first) {
    PlanRanking lead = found.lead();
    PlanRows rows = new PlanRows(question, goal, opened);
    result.verdict("meets-goal", !best.isEmpty());
    if (!lead.best().isEmpty()) {
      result.table(rows.offers("setups", best));
      addLossier(lead, found.rankings(), rows);
    }
    if (!found.unpriced().best().isEmpty()) {
      result.table(rows.offers("unpriced", found.unpriced().best()));
    }
    if (!found.losers().isEmpty()) {
      result.table(rows.losers(found.losers()));
    }
    if (!best.isEmpty()) {
      addWinner(first, rows);
    }
    for (PlanSetup setup : found.safer().best()) {
      result.link(rows.link(Message.of("plan.safer", rows.name(setup)), setup));
    }
    addFrontier(lead, rows);
    if (question.trains()) {
      InputValue batch = Objects.requireNonNull(opened.values().get("global-batch"));
      result.note("one-batch", Objects.requireNonNull(batch.quantity()));
    }
    if (request.isChosen(PriceInput.PRICE) && !question.fixesGpu()) {
      result.note("one-price");
    }
    if (best.isEmpty()) {
      Message reason = rows.reason(first);
      result.verdict("obstacle", reason.code());
      return result.build(Message.of("summary.plan-none", rows.name(first), reason));
    }
    Message summary = summary(first, rows);
    boolean guessed = opened.summary().code().equals("unmeasured-software");
    return result.build(
        guessed
            ? Message.of("summary.unmeasured-software", summary, first.stock().gpu().name())
            : summary);
  }

  /** The workload's own refusal if it has one, since that names the nearest layouts. */
  private static InputException noLayout(PlanQuestion question) {
    question.openAsGiven();
    Input blamed = question.trains() ? TrainingInputs.GLOBAL_BATCH : HardwareInputs.GPUS;
    return new InputException(blamed, "error.no-layout");
  }

  /** A plan's inputs hold defaults, but nothing that it chose or that follows from its choice. */
  private static Request resolve(Request asked, PlanQuestion question, Result opened) {
    Request resolved = asked;
    for (Input input : question.workload().inputs()) {
      InputValue value = opened.values().get(input.name());
      boolean shared = asked.has(input) || input.name().equals("tokens");
      if (shared || question.fixes(input)) {
        resolved = resolved.using(input, value);
      }
    }
    return resolved;
  }

  private void addWinner(PlanSetup winner, PlanRows rows) {
    result.keyFigures(Quantity.of(winner.gpus()).named("gpus"));
    for (Figure figure : opened.figures()) {
      if (KEY_FIGURES.contains(figure.name())) {
        result.keyFigures(figure.quantity());
      } else if (plan.figures().contains(figure.name())) {
        result.figures(figure.quantity());
      }
    }
    result.link(rows.link(Message.of("plan.open"), winner));
    if (goal.isSet()) {
      result.verdict("with-margin", rows.hasMargin(winner, opened));
    } else if (!request.isChosen(HardwareInputs.GPUS)) {
      result.note("no-goal");
    }
    String own = question.precisions().get(0);
    if (!question.precisionOf(winner).equals(own)) {
      result.note("only-lossier", own, question.precisionOf(winner));
    }
    for (Message note : opened.notes()) {
      if (NOTES.contains(note.code())) {
        result.note(note.code(), note.arguments().toArray());
      }
    }
  }

  private Message summary(PlanSetup winner, PlanRows rows) {
    Quantity speed = PlanRows.figure(opened, rows.speedName());
    String key =
        "summary.plan-" + (winner.stock().priced() ? question.workload().name() : "unpriced");
    return Message.of(
        key, rows.name(winner), PlanRows.layout(winner), speed, PlanRows.cost(winner));
  }

  private void addLossier(PlanRanking lead, List<PlanRanking> rankings, PlanRows rows) {
    List<PlanSetup> lossier = new ArrayList<>();
    for (int i = rankings.indexOf(lead) + 1; i < rankings.size(); i++) {
      lossier.addAll(rankings.get(i).best());
    }
    if (!lossier.isEmpty()) {
      result.table(rows.offers("lossier", lossier));
    }
  }

  private void addFrontier(PlanRanking lead, PlanRows rows) {
    List<PlanSetup> all = lead.frontier();
    if (all.size() < 2 || !all.get(0).stock().priced()) {
      return;
    }
    List<PlanSetup> shown = new ArrayList<>();
    List<LineChart.Point> points = new ArrayList<>();
    int count = Math.min(all.size(), FRONTIER_POINTS);
    PlanSetup winner = lead.best().isEmpty() ? null : lead.best().get(0);
    PlanSetup affordable = null;
    for (int i = 0, next = 0; i < all.size(); i++) {
      PlanSetup setup = all.get(i);
      boolean evenlySpaced = i == next * (all.size() - 1) / (count - 1);
      next += evenlySpaced ? 1 : 0;
      if (evenlySpaced || (winner != null && setup.cost() == winner.cost())) {
        shown.add(setup);
        points.add(point(setup, setup.time(), rows));
      }
      affordable = setup.cost() <= goal.budget() ? setup : affordable;
    }
    List<LineChart.Series> series = new ArrayList<>();
    series.add(new LineChart.Series(Message.of("plan.frontier"), points, false));
    if (goal.time() < Double.POSITIVE_INFINITY) {
      List<LineChart.Point> ends =
          List.of(
              point(all.get(0), goal.time(), rows),
              point(all.get(all.size() - 1), goal.time(), rows));
      series.add(new LineChart.Series(Message.of("plan.goal"), ends, true));
    }
    result.chart(
        new LineChart(
            Message.of("name.frontier"),
            new LineChart.Axis(rows.costName(), !question.trains()),
            new LineChart.Axis(rows.speedName(), question.trains()),
            series,
            winner == null ? null : point(winner, winner.time(), rows)));
    result.table(rows.frontier(shown));
    if (request.isChosen(PlanGoal.BUDGET) && winner != null && affordable != null) {
      Message label =
          Message.of("plan.fastest", rows.name(affordable), rows.speed(affordable.time()));
      result.link(rows.link(label, affordable));
    }
  }

  private static LineChart.Point point(PlanSetup setup, double time, PlanRows rows) {
    return new LineChart.Point(PlanRows.cost(setup), rows.speed(time));
  }
}
