package clusterbook.calculator.calculators.plan;

import clusterbook.calculator.calculators.OnlyFor;
import clusterbook.calculator.calculators.Splits;
import clusterbook.calculator.calculators.TrainingCalculator;
import clusterbook.calculator.calculators.TrainingInputs;
import clusterbook.calculator.calculators.TrainingLayouts;
import clusterbook.calculator.catalog.ModelShape;
import clusterbook.calculator.estimate.network.Routes;
import clusterbook.calculator.estimate.training.Batch;
import clusterbook.calculator.estimate.training.Job;
import clusterbook.calculator.estimate.training.ModelState;
import clusterbook.calculator.estimate.training.Parallelism;
import clusterbook.calculator.estimate.training.Recompute;
import clusterbook.calculator.estimate.training.StepTime;
import clusterbook.calculator.estimate.training.TrainingMemory;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.quantity.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Ways to train a model at one global batch. No GPU of a split job does better than one alone with
 * boundless memory, which bounds the cost and time of every number of them.
 */
@OnlyFor("training")
final class TrainingSpace extends PlanSpace {
  private static final List<Input> LAYOUT =
      List.of(
          Splits.TP,
          Splits.PP,
          TrainingInputs.CP,
          TrainingInputs.EP,
          TrainingInputs.ZERO,
          TrainingInputs.VPP,
          TrainingInputs.MICRO_BATCH,
          TrainingInputs.RECOMPUTE,
          TrainingInputs.CHUNKED_LOSS);
  private static final int DEGREES = 5;

  /** So many sequences that what is paid once for a step or a micro-batch counts for nothing. */
  private static final Quantity ENDLESS_BATCH = Quantity.of(1e15);

  private final TrainingLayouts layouts;
  private final Routes routes;
  private final List<Integer> counts;
  private final double tokens;
  private final double globalBatch;

  /** Each is 0 unless it was given. */
  private final int microBatch;

  private final int accumulation;

  /**
   * The GPU time of each layout with memory to spare, on fewer GPUs; more replicas cannot lower it.
   */
  private final Map<List<Integer>, Double> spent = new HashMap<>();

  /**
   * The least time that all the GPUs spend together, and the fewest that hold the model's state.
   */
  private double leastGpuTime = Double.POSITIVE_INFINITY;

  private double fewestGpus = Double.POSITIVE_INFINITY;

  /** The fewest GPUs that hold one copy of the weights and gradients, which ZeRO 1 leaves whole. */
  private double fewestForCopy = Double.POSITIVE_INFINITY;

  TrainingSpace(PlanStock stock, Map<String, String> choices, Request request, ModelShape shape) {
    super(stock, choices);
    layouts = new TrainingLayouts(request, shape);
    routes = Routes.of(request.catalog()).remembered();
    counts = stock.ladder();
    tokens = TrainingCalculator.withTokens(request).quantity(TrainingInputs.TOKENS).value();
    globalBatch = request.quantity(TrainingInputs.GLOBAL_BATCH).value();
    microBatch = request.chosenCount(TrainingInputs.MICRO_BATCH, 0);
    accumulation = request.chosenCount(TrainingInputs.ACCUMULATION, 0);
    Quantity one = Quantity.ONE;
    // The stage of ZeRO settles the framework, and with it the kernels.
    for (int zero : List.of(1, 3)) {
      Job job =
          new TrainingLayouts(layouts, 1, routes)
              .build(new Parallelism(one, one, one, one, one, zero), Recompute.NONE, false);
      TrainingMemory memory = TrainingMemory.of(job, request.quantity(TrainingInputs.MEMORY_SHARE));
      ModelState state = memory.state();
      Quantity held = Quantity.sum(state.weights(), state.gradients(), state.optimizer());
      fewestGpus = Math.min(fewestGpus, held.value() / memory.limit().value());
      fewestForCopy =
          Math.min(
              fewestForCopy,
              state.weights().plus(state.gradients()).value() / memory.limit().value());
      Job ideal = job.with(new Batch(job.batch().seqLen(), ENDLESS_BATCH, ENDLESS_BATCH));
      leastGpuTime = Math.min(leastGpuTime, tokens / StepTime.of(ideal).tokenRate().value());
    }
  }

  @Override
  List<Input> layoutInputs() {
    return LAYOUT;
  }

  @Override
  int degrees() {
    return DEGREES;
  }

  @Override
  int parts() {
    return counts.size();
  }

  @Override
  void search(int part, PlanRanking ranking) {
    int gpus = counts.get(part);
    // The largest number is tried even so, to tell how far it is from fitting.
    boolean mayFit = gpus >= fewestGpus || part == counts.size() - 1;
    if (!mayFit || !isWanted(leastGpuTime, gpus, ranking)) {
      return;
    }
    TrainingLayouts sized = new TrainingLayouts(layouts, gpus, routes);
    for (Parallelism split : sized.everyLayout()) {
      List<Integer> degrees = degrees(split);
      double least =
          Math.max(
              spent.getOrDefault(degrees, 0.0),
              leastGpuTime * (1 + sized.leastBubble(split, globalBatch)));
      if (isWanted(least, gpus, ranking)
          && keepsBatch(split, gpus)
          && !(ranking.hasFit() && isTooNarrow(split))) {
        TrainingLayouts.Trial trial = sized.leastFrugal(split);
        PlanSetup setup = setup(gpus, trial);
        ranking.add(setup);
        if (setup.fits()
            && trial.thrift() == TrainingLayouts.Thrift.NOTHING
            && trial.job().recompute() == Recompute.NONE) {
          spent.put(degrees, gpus * setup.time());
        }
      }
    }
  }

  @Override
  void tryAll(int gpus, PlanRanking ranking) {
    TrainingLayouts sized = new TrainingLayouts(layouts, gpus, routes);
    for (Parallelism split : sized.everyLayout()) {
      if (keepsBatch(split, gpus)) {
        ranking.add(setup(gpus, sized.leastFrugal(split)));
      }
    }
  }

  /** Such a layout matters only while nothing fits, to tell how far the job is from fitting. */
  private boolean isTooNarrow(Parallelism split) {
    double cut = split.pp().value() * Math.max(split.tp().value(), split.ep().value());
    return split.zero() <= 1 && cut < fewestForCopy;
  }

  private boolean isWanted(double gpuTime, int gpus, PlanRanking ranking) {
    return ranking.wants(stock(), cost(gpuTime), gpuTime / gpus);
  }

  private static List<Integer> degrees(Parallelism split) {
    return List.of(
        (int) split.tp().value(),
        (int) split.pp().value(),
        (int) split.cp().value(),
        (int) split.ep().value(),
        split.zero());
  }

  /** A framework would round a batch that its replicas cannot share evenly. */
  private boolean keepsBatch(Parallelism split, int gpus) {
    double share = globalBatch / split.dp(Quantity.of(gpus)).value();
    int round = Math.max(1, microBatch) * Math.max(1, accumulation);
    return (microBatch > 0 && accumulation > 0) ? share == round : share % round == 0;
  }

  private PlanSetup setup(int gpus, TrainingLayouts.Trial trial) {
    Job job = trial.job();
    Parallelism split = job.split();
    List<Integer> layout = new ArrayList<>(degrees(split));
    layout.add((int) split.vpp().value());
    layout.add((int) job.batch().micro().value());
    layout.add(job.recompute().ordinal());
    layout.add(job.recipe().chunkedLoss() ? 1 : 0);
    TrainingMemory memory = trial.memory();
    double load = memory.total().value() / memory.limit().value();
    double time = memory.fits() ? tokens / (StepTime.of(job).tokenRate().value() * gpus) : 0;
    return new PlanSetup(this, gpus, layout, memory.fits(), load, 0, time, cost(time * gpus));
  }

  private double cost(double gpuTime) {
    return gpuTime / Unit.HOUR.value() * stock().price();
  }
}
