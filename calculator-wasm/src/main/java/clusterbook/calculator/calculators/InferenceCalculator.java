package clusterbook.calculator.calculators;

import clusterbook.calculator.catalog.ShapeField;
import clusterbook.calculator.estimate.inference.Deployment;
import clusterbook.calculator.estimate.inference.Layout;
import clusterbook.calculator.estimate.inference.ServingMemory;
import clusterbook.calculator.estimate.inference.ServingSpeed;
import clusterbook.calculator.estimate.inference.Workload;
import clusterbook.calculator.estimate.model.Precision;
import clusterbook.calculator.estimate.model.WeightFormat;
import clusterbook.calculator.estimate.network.Accelerator;
import clusterbook.calculator.estimate.network.Cluster;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.launch.ServingLaunch;
import clusterbook.calculator.layers.AttentionBlock;
import clusterbook.calculator.layers.Layers;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.quantity.Unit;
import clusterbook.calculator.result.Breakdown;
import clusterbook.calculator.result.Result;
import clusterbook.calculator.text.Message;
import clusterbook.calculator.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Serving a model: whether it fits, how fast it answers and what a token costs. */
public final class InferenceCalculator implements Calculator {
  private static final List<String> FIGURES =
      Words.split(
          "ttft tpot output-tokens-per-second cost-per-million-tokens request-time"
              + " tokens-per-second-per-user tpot-floor max-concurrency memory-per-gpu"
              + " weights-per-gpu kv-per-gpu activations-per-gpu runtime-memory experts-read"
              + " peak-flops cost-per-hour",
          ' ');

  /** FP8 checkpoints scale their weights in square blocks of this width. */
  private static final int FP8_BLOCK = 128;

  private final ServingLaunch.@Nullable Maker launch;

  /** Without launch settings, so that a core which only searches or compares leaves them out. */
  public InferenceCalculator() {
    this(null);
  }

  InferenceCalculator(ServingLaunch.@Nullable Maker launch) {
    this.launch = launch;
  }

  @Override
  public String name() {
    return "inference";
  }

  @Override
  public List<Input> inputs() {
    return InferenceInputs.ALL;
  }

  @Override
  public List<String> figures() {
    return FIGURES;
  }

  @Override
  public List<String> verdicts() {
    return List.of("fits", "bottleneck");
  }

  @Override
  @OnlyFor("inference")
  public Result compute(Request asked) {
    ModelInputs chosen = ModelInputs.of(asked);
    Request loaded = chosen.resolve(asked);
    Serving serving = Serving.resolve(loaded, chosen.load(loaded));
    Deployment deployment = serving.deployment();
    Request request = PriceInput.resolve(serving.request(), deployment.cluster().gpu().item());

    ResultBuilder result = new ResultBuilder(this, request);
    ModelInputs.noteUncounted(request, result);
    serving.noteSplits(result);
    Workload workload = InferenceInputs.workload(request);
    Quantity replicas = deployment.layout().dp();

    ServingMemory memory =
        ServingMemory.of(deployment, workload, request.quantity(InferenceInputs.MEMORY_SHARE));
    Quantity most = memory.maxBatch().times(replicas).named("max-concurrency");
    Quantity concurrency =
        request.text(InferenceInputs.CONCURRENCY).equals("max")
            ? most.max(replicas).named("concurrency")
            : request.quantity(InferenceInputs.CONCURRENCY);
    Quantity batch = concurrency.per(replicas).ceil().named("batch");
    Quantity need = memory.total(batch);
    boolean fits = !concurrency.exceeds(most);
    List<Quantity> parts =
        List.of(memory.weights(), memory.kv(batch), memory.activations(), memory.runtime());
    result.figures(most, need);
    result.figures(parts.toArray(new Quantity[0]));
    result.breakdown(
        new Breakdown(need, parts, memory.limit(), deployment.cluster().gpu().memory()));
    result.verdict("fits", fits);
    if (launch != null) {
      result.launch(launch.make(deployment, workload, memory, chosen.file(), batch, fits));
    }
    if (!fits) {
      result.note("does-not-fit");
    }

    ServingSpeed speed = ServingSpeed.of(deployment, workload, concurrency, batch);
    Quantity perUser =
        Quantity.ONE.per(speed.tpot()).as(Measure.TOKEN_RATE).named("tokens-per-second-per-user");
    result.keyFigures(speed.ttft(), speed.tpot(), speed.throughput());
    result.figures(speed.requestTime(), inverseOf(speed.tpot(), perUser), speed.tpotFloor());
    Quantity expertsRead = speed.expertsRead();
    if (expertsRead != null) {
      result.figures(expertsRead);
    }
    result.verdict("bottleneck", speed.bottleneck().key());

    chosen.noteContext(workload.context(), result);
    addArithmetic(deployment, result);
    noteLayout(deployment, result);
    addCost(request, deployment.cluster(), speed.throughput(), result);
    if (fits) {
      return result.build(
          Message.of("summary.inference-fits", need, memory.limit(), concurrency, perUser));
    }
    String cause = most.value() == 0 ? "summary.inference-no-room" : "summary.inference-too-many";
    return result.build(Message.of(cause, need, memory.limit(), most));
  }

  /** A figure that falls as an estimate rises, with the range that the estimate's own gives. */
  private static Quantity inverseOf(Quantity estimate, Quantity figure) {
    double product = estimate.value() * figure.value();
    return figure.within(product / estimate.high().value(), product / estimate.low().value());
  }

  private static void addArithmetic(Deployment deployment, ResultBuilder result) {
    Accelerator gpu = deployment.cluster().gpu();
    Precision wanted = deployment.model().weights().format().arithmetic();
    result.figures(gpu.flops(wanted).named("peak-flops"));
    if (gpu.arithmetic(wanted) != wanted) {
      result.note("computed-in-bf16", gpu.item().name(), wanted.name());
    }
  }

  private static void noteLayout(Deployment deployment, ResultBuilder result) {
    Quantity tp = deployment.layout().tp();
    for (Layers.Repeated<AttentionBlock> repeated : deployment.model().layers().attention()) {
      AttentionBlock block = repeated.block();
      if (block.isLatent() && tp.value() > 1) {
        result.note("latent-cache-copied");
        break;
      } else if (tp.exceeds(block.kvHeads())) {
        result.note("kv-heads-copied", block.kvHeads(), tp);
        break;
      }
    }
    if (cutsFp8Blocks(deployment)) {
      result.note("fp8-blocks", expertSlice(deployment), FP8_BLOCK);
    }
  }

  /** Whether a checkpoint with block scales would refuse to load in this layout. */
  public static boolean cutsFp8Blocks(Deployment deployment) {
    return deployment.model().weights().format() == WeightFormat.FP8
        && deployment.model().shape().number(ShapeField.EXPERT_SIZE) % FP8_BLOCK == 0
        && expertSlice(deployment) % FP8_BLOCK != 0;
  }

  private static double expertSlice(Deployment deployment) {
    Layout layout = deployment.layout();
    double whole = deployment.model().shape().number(ShapeField.EXPERT_SIZE);
    return whole * layout.ep().value() / layout.expertGroup().value();
  }

  private static void addCost(
      Request request, Cluster cluster, Quantity throughput, ResultBuilder result) {
    Quantity price = PriceInput.read(request, cluster.gpu().item(), result);
    if (price != null) {
      Quantity hourly = price.times(cluster.gpus()).named("cost-per-hour");
      Quantity perMillion = hourly.times(1_000_000).per(throughput.times(Unit.HOUR));
      result.figures(hourly);
      result.keyFigures(inverseOf(throughput, perMillion.named("cost-per-million-tokens")));
    }
  }
}
