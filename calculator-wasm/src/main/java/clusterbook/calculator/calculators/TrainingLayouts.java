package clusterbook.calculator.calculators;

import clusterbook.calculator.catalog.Constants;
import clusterbook.calculator.catalog.ModelShape;
import clusterbook.calculator.catalog.ShapeField;
import clusterbook.calculator.estimate.network.Accelerator;
import clusterbook.calculator.estimate.network.Cluster;
import clusterbook.calculator.estimate.network.Routes;
import clusterbook.calculator.estimate.training.Job;
import clusterbook.calculator.estimate.training.Parallelism;
import clusterbook.calculator.estimate.training.Recompute;
import clusterbook.calculator.estimate.training.StepTime;
import clusterbook.calculator.estimate.training.Subject;
import clusterbook.calculator.estimate.training.TrainingMemory;
import clusterbook.calculator.inputs.Inputs;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.quantity.Quantity;
import java.util.List;
import java.util.Objects;

/**
 * Completes a training job. What the reader left open is set so that the job fits if it can, and is
 * then as fast as it can be.
 */
public final class TrainingLayouts {

  private static final int USUAL_VPP = 4;

  /** Unless told how many GPUs there are, weights and their state take about half their memory. */
  private static final double FULL_BYTES = 32;

  private static final double ADAPTER_BYTES = 3;
  private static final int USUAL_NODE = 8;

  /**
   * In tokens. More replicas always look faster, but a larger batch learns less from each token.
   */
  private static final double LARGEST_USUAL_BATCH = 16 * 1024 * 1024;

  /** What is given up, where the reader left it open, before any activation is recomputed. */
  public enum Thrift {
    NOTHING,
    WHOLE_LOGITS,
    /** A micro-batch above one sequence and interleaving as well. */
    EVERYTHING
  }

  public record Trial(Job job, TrainingMemory memory, Thrift thrift) {}

  /** Any layout of a later tier beats every layout of an earlier one. */
  private enum Tier {
    TOO_LARGE,
    OUTSIZE_BATCH,
    FITS
  }

  /**
   * Within a tier, merit is the speed of a job that fits, and less memory for one that does not.
   */
  private record Ranked(Trial trial, Tier tier, double merit) {
    boolean beats(Ranked other) {
      return tier == other.tier ? merit > other.merit : tier.compareTo(other.tier) > 0;
    }
  }

  private final Request request;
  private final Subject model;
  private final Cluster cluster;
  private final int gpus;
  private final TrainingDegrees degrees;
  private final Constants constants;
  private final Routes routes;

  public TrainingLayouts(Request asked, ModelShape shape) {
    this.model = Subject.of(shape);
    Hardware machine = Hardware.of(asked);
    Hardware hardware = machine.withCluster(usualGpus(asked, model, machine.accelerator()));
    Request shared = hardware.withMemoryShare(hardware.request(), TrainingInputs.MEMORY_SHARE);
    this.request =
        machine.accelerator().hasBf16() ? shared : shared.derive(TrainingInputs.PRECISION, "fp16");
    this.cluster = hardware.cluster();
    this.gpus = (int) cluster.gpus().value();
    this.degrees = new TrainingDegrees(request, shape, gpus);
    this.constants = Constants.of(request.catalog(), "training");
    this.routes = Routes.of(request.catalog());
  }

  /**
   * @deprecated Use {@link #TrainingLayouts(Request, ModelShape)}.
   */
  @Deprecated
  public TrainingLayouts(Inputs inputs, ModelShape shape) {
    this(inputs.request(), shape);
    inputs.update(request);
  }

  /** The same job on another number of GPUs. */
  public TrainingLayouts(TrainingLayouts other, int gpus, Routes routes) {
    this.request = other.request;
    this.model = other.model;
    this.cluster = other.cluster.withGpus(Quantity.of(gpus));
    this.gpus = gpus;
    this.degrees = new TrainingDegrees(request, model.shape(), gpus);
    this.constants = other.constants;
    this.routes = routes;
  }

  /** Finds the best layout, and derives every input that it settles. */
  Training resolve() {
    Trial winner = best(TrainingDegrees.isOpen(request) ? everyLayout() : degrees.chosenLayout());
    Parallelism split = winner.job().split();
    Request laidOut =
        request
            .derive(Splits.TP, Quantity.of(split.tp().value()))
            .derive(Splits.PP, Quantity.of(split.pp().value()))
            .derive(TrainingInputs.VPP, split.vpp())
            .derive(TrainingInputs.CP, Quantity.of(split.cp().value()))
            .derive(TrainingInputs.EP, Quantity.of(split.ep().value()))
            .derive(TrainingInputs.ZERO, Integer.toString(split.zero()))
            .derive(
                TrainingInputs.RECOMPUTE, Recompute.KEYS.get(winner.job().recompute().ordinal()));
    // The winner is built again from the request's quantities, which have names for its working.
    Parallelism named =
        new Parallelism(
            laidOut.quantity(Splits.TP),
            laidOut.quantity(Splits.PP),
            laidOut.quantity(TrainingInputs.VPP),
            laidOut.quantity(TrainingInputs.CP),
            model.shape().has(ShapeField.EXPERTS)
                ? laidOut.quantity(TrainingInputs.EP)
                : Quantity.ONE,
            split.zero());
    Job job = build(named, winner.job().recompute(), winner.thrift());
    Request resolved =
        TrainingInputs.resolve(laidOut, job.recipe())
            .derive(TrainingInputs.MICRO_BATCH, job.batch().micro())
            .derive(TrainingInputs.GLOBAL_BATCH, job.batch().global());
    return new Training(resolved, job, winner.thrift() != Thrift.NOTHING);
  }

  /** The fastest that fits, or else the one that comes nearest to fitting. */
  private Trial best(List<Parallelism> layouts) {
    if (layouts.size() == 1) {
      return leastFrugal(layouts.get(0));
    }
    Ranked best = null;
    for (Parallelism layout : layouts) {
      Ranked ranked = rank(leastFrugal(layout));
      best = best == null || ranked.beats(best) ? ranked : best;
    }
    return Objects.requireNonNull(best).trial();
  }

  private Ranked rank(Trial trial) {
    if (!trial.memory().fits()) {
      return new Ranked(trial, Tier.TOO_LARGE, -trial.memory().total().value());
    }
    boolean outsize =
        !request.isChosen(TrainingInputs.GLOBAL_BATCH)
            && !request.isChosen(TrainingInputs.ACCUMULATION)
            && trial.job().batch().tokens().value() > LARGEST_USUAL_BATCH;
    return new Ranked(
        trial,
        outsize ? Tier.OUTSIZE_BATCH : Tier.FITS,
        StepTime.of(trial.job()).tokenRate().value());
  }

  /** Gives up as little as lets the job fit. */
  public Trial leastFrugal(Parallelism layout) {
    List<Recompute> options =
        request.isChosen(TrainingInputs.RECOMPUTE)
            ? List.of(Recompute.values()[request.index(TrainingInputs.RECOMPUTE)])
            : List.of(Recompute.values());
    Trial first = trial(layout, options.get(0), Thrift.EVERYTHING);
    if (first.memory().fits() || options.size() == 1) {
      return relaxed(layout, first);
    }
    Trial last = trial(layout, options.get(options.size() - 1), Thrift.EVERYTHING);
    for (int i = 1; i < options.size() - 1 && last.memory().fits(); i++) {
      Trial between = trial(layout, options.get(i), Thrift.EVERYTHING);
      if (between.memory().fits()) {
        return relaxed(layout, between);
      }
    }
    return relaxed(layout, last);
  }

  /**
   * The trial that gave up everything, or one with its recomputation that gives up less and fits.
   */
  private Trial relaxed(Parallelism layout, Trial frugal) {
    for (Thrift thrift : Thrift.values()) {
      if (thrift != Thrift.EVERYTHING && frugal.memory().fits()) {
        Trial trial = trial(layout, frugal.job().recompute(), thrift);
        if (trial.memory().fits()) {
          return trial;
        }
      }
    }
    return frugal;
  }

  /** The least that a pipeline's stages stand idle, as a share of the time that they work. */
  public double leastBubble(Parallelism layout, double globalBatch) {
    double pp = layout.pp().value();
    double mostMicroBatches =
        Math.ceil(globalBatch * layout.tp().value() * pp * layout.cp().value() / gpus);
    return (pp - 1) / request.chosenCount(TrainingInputs.VPP, USUAL_VPP) / mostMicroBatches;
  }

  private Trial trial(Parallelism layout, Recompute recompute, Thrift thrift) {
    Job job = job(layout, recompute, thrift);
    return new Trial(
        job, TrainingMemory.of(job, request.quantity(TrainingInputs.MEMORY_SHARE)), thrift);
  }

  private Job job(Parallelism layout, Recompute recompute, Thrift thrift) {
    int layers = (int) model.shape().number(ShapeField.LAYERS);
    int pp = (int) layout.pp().value();
    int usual = thrift == Thrift.EVERYTHING || pp == 1 ? 1 : Math.min(USUAL_VPP, layers / pp);
    Quantity vpp = Quantity.of(request.chosenCount(TrainingInputs.VPP, usual));
    Parallelism split =
        new Parallelism(layout.tp(), layout.pp(), vpp, layout.cp(), layout.ep(), layout.zero());
    return build(split, recompute, thrift);
  }

  /** With {@code frugal}, all that was left open is set to save memory. */
  public Job build(Parallelism split, Recompute recompute, boolean frugal) {
    return build(split, recompute, frugal ? Thrift.EVERYTHING : Thrift.NOTHING);
  }

  private Job build(Parallelism split, Recompute recompute, Thrift thrift) {
    return new Job(
        model,
        cluster,
        TrainingInputs.recipe(
            request, cluster.gpu().item(), split.zero(), thrift != Thrift.NOTHING),
        split,
        TrainingBatches.of(request, split, cluster.gpus(), thrift == Thrift.EVERYTHING),
        recompute,
        constants,
        routes);
  }

  public List<Parallelism> everyLayout() {
    return degrees.everyLayout();
  }

  private static double usualGpus(Request request, Subject model, Accelerator gpu) {
    boolean all = TrainingInputs.trainsAll(request);
    double needed =
        model.parameters().total().value()
            * (all ? FULL_BYTES : ADAPTER_BYTES)
            / gpu.memory().value();
    double stage =
        Math.max(
            (double) request.chosenCount(Splits.TP, 1) * request.chosenCount(TrainingInputs.CP, 1),
            request.chosenCount(TrainingInputs.EP, 1));
    double count = stage * request.chosenCount(Splits.PP, 1);
    while (!gpu.isPersonal() && (count < needed || (all && count < USUAL_NODE))) {
      count *= 2;
    }
    return Math.min(count, HardwareInputs.GPUS.max());
  }
}
