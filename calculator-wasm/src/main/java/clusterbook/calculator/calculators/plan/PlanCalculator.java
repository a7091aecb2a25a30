package clusterbook.calculator.calculators.plan;

import clusterbook.calculator.calculators.Calculator;
import clusterbook.calculator.calculators.HardwareInputs;
import clusterbook.calculator.calculators.InferenceCalculator;
import clusterbook.calculator.calculators.InferenceInputs;
import clusterbook.calculator.calculators.TrainingCalculator;
import clusterbook.calculator.calculators.WorkloadCalculator;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.inputs.InputException;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.result.Result;
import clusterbook.calculator.result.SlowAnswer;
import clusterbook.calculator.text.Refusal;
import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.List;

/** From a model and a goal to the cheapest set-ups that meet it. */
public final class PlanCalculator extends WorkloadCalculator {
  private static final List<String> FIGURES =
      Words.split(
          "gpus cost-per-hour tokens-per-second-per-user ttft tpot cost-per-million-tokens"
              + " output-tokens-per-second cost duration tokens-per-second-per-gpu mfu"
              + " memory-per-gpu",
          ' ');

  /** Inputs whose defaults would end the search before it began. */
  private static final List<String> OPEN = List.of("gpu", "ep", "precision");

  /** Inputs that follow the goals in the form, as a reader may leave them to the search. */
  private static final List<String> LAST = List.of("gpu", "gpus", "weights", "precision");

  public PlanCalculator() {
    super(List.of(new InferenceCalculator(), new TrainingCalculator()), PlanCalculator::inputsOf);
  }

  @Override
  public String name() {
    return "plan";
  }

  @Override
  public List<String> figures() {
    return FIGURES;
  }

  @Override
  public List<String> verdicts() {
    return List.of("meets-goal", "with-margin", "obstacle");
  }

  @Override
  public Result compute(Request request) {
    return new PlanSearch(this, request).result();
  }

  @Override
  public SlowAnswer start(Request request) {
    try {
      PlanSearch search = new PlanSearch(this, request);
      return new SlowAnswer(search::step, search::isDone, search::result);
    } catch (Refusal faultInData) {
      throw new InputException(HardwareInputs.GPU.name(), faultInData.message());
    }
  }

  /** The question first, then the goals, then what the reader may fix. */
  private static List<Input> inputsOf(Calculator workload) {
    List<Input> inputs = new ArrayList<>();
    List<Input> last = new ArrayList<>();
    for (Input input : workload.inputs()) {
      Input own = OPEN.contains(input.name()) ? input.byDefault(null) : input;
      if (input.name().equals(InferenceInputs.CONCURRENCY.name())) {
        // A plan needs a number: "max" would be another number on each set-up.
        own =
            Input.count(input.name(), input.group(), input.min(), input.max())
                .byDefault(input.fallback())
                .suchAs("1, 16, 64, 256")
                .asMain();
      }
      (LAST.contains(input.name()) ? last : inputs).add(own);
    }
    inputs.addAll(
        workload instanceof TrainingCalculator
            ? List.of(PlanGoal.DEADLINE.asMain(), PlanGoal.BUDGET.asMain())
            : List.of(PlanGoal.MIN_SPEED.asMain(), PlanGoal.MAX_TTFT.asMain(), PlanGoal.MAX_TPOT));
    inputs.addAll(last);
    return inputs;
  }
}
