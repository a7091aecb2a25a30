package clusterbook.calculator.calculators.claims;

import clusterbook.calculator.calculators.Calculator;
import clusterbook.calculator.calculators.CollectiveCalculator;
import clusterbook.calculator.calculators.Hardware;
import clusterbook.calculator.calculators.InferenceCalculator;
import clusterbook.calculator.calculators.InferenceInputs;
import clusterbook.calculator.calculators.ModelInputs;
import clusterbook.calculator.calculators.ResultBuilder;
import clusterbook.calculator.calculators.TrainingCalculator;
import clusterbook.calculator.calculators.WorkloadCalculator;
import clusterbook.calculator.inputs.CustomModel;
import clusterbook.calculator.inputs.Group;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.quantity.Decimal;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.result.BarChart;
import clusterbook.calculator.result.Link;
import clusterbook.calculator.result.Result;
import clusterbook.calculator.result.Verdict;
import clusterbook.calculator.text.Message;
import clusterbook.calculator.text.Notation;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Sets a claimed result against the physical limit and the expected range. */
public final class AuditCalculator extends WorkloadCalculator {
  public AuditCalculator() {
    super(
        List.of(
            InferenceCalculator.withOffload(),
            new TrainingCalculator(),
            new CollectiveCalculator()),
        AuditInputs::all);
  }

  @Override
  public String name() {
    return "audit";
  }

  @Override
  public List<String> figures() {
    return List.of("claim", "limit", "expected", "share-of-limit");
  }

  @Override
  public List<String> verdicts() {
    return List.of("assessment");
  }

  /**
   * In a form, a claim without a unit is in the one that people mean for the figure it is about.
   */
  @Override
  public Map<String, String> alongWith(
      Input input, String value, Map<String, String> chosen, Notation notation) {
    boolean isClaim = input.name().equals("claim");
    if (!isClaim && !input.name().equals("claim-of")) {
      return Map.of();
    }
    String claim = isClaim ? value : chosen.getOrDefault("claim", "");
    String figure = isClaim ? chosen.getOrDefault("claim-of", "") : value;
    if (figure.isEmpty() || Double.isNaN(Decimal.parse(claim, 1))) {
      return Map.of();
    }
    return Map.of("claim", claim + " " + AuditInputs.usualUnit(figure));
  }

  @Override
  public Result compute(Request asked) {
    Calculator workload = workload(asked);
    Quantity typed = asked.quantity(AuditInputs.claim(workload));
    boolean bits = typed.measure() == Measure.BIT_RATE;
    String figure =
        AuditInputs.claimed(asked, workload, bits ? Measure.BANDWIDTH : typed.measure());
    Measure measure = bits ? Measure.BIT_RATE : AuditInputs.measure(figure);
    Quantity claim = Quantity.of(typed.value(), measure).named("claim");

    // A total without a number of users is most likely that of a full server, or of a desktop's
    // owner.
    boolean full =
        figure.equals("output-tokens-per-second")
            && !asked.isChosen(InferenceInputs.CONCURRENCY)
            && !Hardware.of(asked).accelerator().isPersonal();
    Result estimate = runWorkload(asked, full ? Map.of("concurrency", "max") : Map.of());
    Request request =
        resolve(asked, workload, estimate).derive(AuditInputs.figure(workload), figure);

    ResultBuilder result = new ResultBuilder(this, request);
    Quantity limit = limit(request, workload, estimate, figure, result).as(measure).named("limit");
    Quantity ranged = Objects.requireNonNull(estimate.figure(figure)).quantity();
    Quantity expected =
        ranged.as(measure).named("expected").within(ranged.low().value(), ranged.high().value());
    boolean time = claim.measure() == Measure.TIME;
    Quantity share =
        (time ? limit.per(claim) : claim.per(limit)).as(Measure.SHARE).named("share-of-limit");
    result.keyFigures(claim, limit, expected, share);

    Message what = Message.of("name." + figure);
    result.chart(
        new BarChart(what, List.of(bar(claim, true), bar(limit, false), bar(expected, false))));
    result.link(new Link(Message.of("summary.open-estimate"), workload.name(), estimate.chosen()));

    Verdict fits = estimate.verdict("fits");
    boolean above = claim.exceeds(expected.high());
    boolean below = expected.low().exceeds(claim);
    if (share.value() > 1) {
      result.verdict("assessment", "impossible");
      Message cause = Message.of("summary.limit-" + workload.name());
      return result.build(Message.of("summary.impossible", what, claim, limit, cause));
    }
    if (fits != null && !fits.isTrue()) {
      result.verdict("assessment", "doubtful");
      return result.build(Message.of("summary.doubtful-memory", what, claim));
    }
    boolean better = time ? below : above;
    result.verdict("assessment", better ? "doubtful" : "plausible");
    String why = better ? "doubtful" : above || below ? "plausible-slow" : "plausible";
    return result.build(Message.of("summary." + why, what, claim, expected.low(), expected.high()));
  }

  /** An audit's inputs hold what the limit rests on. A setting that the claim omits stays open. */
  private static Request resolve(Request asked, Calculator workload, Result estimate) {
    Request request = asked;
    for (Input input : workload.inputs()) {
      Group group = input.group();
      boolean rests =
          AuditInputs.isOpen(input)
              ? input.name().equals("weights") && weightsKnown(asked, estimate)
              : input.fallback() != null || group == Group.HARDWARE || group == Group.SHAPE;
      if (rests) {
        request = request.using(input, estimate.values().get(input.name()));
      }
    }
    return request;
  }

  /** A quantised checkpoint of the reader's own says how its weights are stored. */
  private static boolean weightsKnown(Request request, Result estimate) {
    Map<String, String> used = estimate.inputs();
    return request.isChosen(ModelInputs.WEIGHTS)
        || (CustomModel.ID.equals(used.get("model"))
            && !used.getOrDefault("weights", "bf16").equals("bf16"));
  }

  /** The physical limit, with a note of the settings that the claim leaves open. */
  private static Quantity limit(
      Request request, Calculator workload, Result estimate, String figure, ResultBuilder result) {
    Message open = null;
    for (Input input : workload.inputs()) {
      boolean unstated =
          AuditInputs.isOpen(input)
              && !request.has(input)
              && estimate.values().containsKey(input.name());
      if (unstated && input.group() != Group.LAYOUT) {
        Message label = Message.of("name." + input.name());
        open = open == null ? label : Message.of("summary.and", open, label);
      }
    }
    if (open != null) {
      result.note("unstated", open);
    }
    AuditLimits limits =
        new AuditLimits(request, request.forAnother(workload.inputs(), estimate.inputs()), result);
    return switch (workload.name()) {
      case "inference" -> limits.serving(figure, weightsKnown(request, estimate));
      case "training" -> limits.training(figure);
      default -> limits.collective(figure);
    };
  }

  private static BarChart.Bar bar(Quantity quantity, boolean marked) {
    return new BarChart.Bar(Message.of("name." + quantity.name()), quantity, marked);
  }
}
