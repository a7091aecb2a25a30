package clusterbook.calculator.calculators;

import clusterbook.calculator.catalog.Item;
import clusterbook.calculator.catalog.ShapeField;
import clusterbook.calculator.estimate.inference.Deployment;
import clusterbook.calculator.estimate.inference.Engine;
import clusterbook.calculator.estimate.inference.Layout;
import clusterbook.calculator.estimate.inference.ServingMemory;
import clusterbook.calculator.estimate.inference.ServingSpeed;
import clusterbook.calculator.estimate.inference.Workload;
import clusterbook.calculator.estimate.model.Precision;
import clusterbook.calculator.estimate.model.WeightFormat;
import clusterbook.calculator.estimate.network.Accelerator;
import clusterbook.calculator.estimate.network.Cluster;
import clusterbook.calculator.inputs.Declaration;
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
              + " peak-flops cost-per-hour host-memory-needed",
          ' ');

  /** FP8 checkpoints scale their weights in square blocks of this width. */
  private static final int FP8_BLOCK = 128;

  private final Declaration inputs;
  private final @Nullable Offloading host;
  private final ServingLaunch.@Nullable Maker launch;
  private final @Nullable Remedies remedies;

  /**
   * Without offload, launch settings and remedies, so that a core which searches leaves them out.
   */
  public InferenceCalculator() {
    this(InferenceInputs.ALL, null, null, null);
  }

  private InferenceCalculator(
      Declaration inputs,
      @Nullable Offloading host,
      ServingLaunch.@Nullable Maker launch,
      @Nullable Remedies remedies) {
    this.inputs = inputs;
    this.host = host;
    this.launch = launch;
    this.remedies = remedies;
  }

  /** For a calculator that estimates set-ups, but starts and mends none. */
  public static InferenceCalculator withOffload() {
    return new InferenceCalculator(InferenceInputs.withOffload(), new Offloading(), null, null);
  }

  static InferenceCalculator whole() {
    return new InferenceCalculator(
        InferenceInputs.withOffload(),
        new Offloading(),
        ServingLaunch::new,
        new Remedies(withOffload()));
  }

  @Override
  public String name() {
    return "inference";
  }

  @Override
  public List<Input> inputs() {
    return inputs;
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
    serving = host == null ? serving : host.resolve(serving);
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
            ? served(most, deployment).max(replicas).named("concurrency")
            : request.quantity(InferenceInputs.CONCURRENCY);
    Quantity batch = concurrency.per(replicas).ceil().named("batch");
    Quantity need = memory.total(batch);
    boolean gpuFits = !concurrency.exceeds(most);
    boolean fits = gpuFits && (host == null || host.holds(serving, batch));
    List<Quantity> parts =
        List.of(memory.weights(), memory.kv(batch), memory.activations(), memory.runtime());
    result.figures(served(most, deployment), need);
    result.figures(parts.toArray(new Quantity[0]));
    result.breakdown(
        new Breakdown(need, parts, memory.limit(), deployment.cluster().gpu().memory()));
    result.verdict("fits", fits);
    if (launch != null) {
      result.launch(launch.make(deployment, workload, memory, chosen.file(), batch, fits));
    }
    if (batch.value() > deployment.engine().mostRequests()) {
      result.note("too-many-slots", deployment.engine().mostRequests());
    }
    if (!fits) {
      result.note("does-not-fit");
    } else if (DeviceNotes.leavesNoScreen(deployment.cluster().gpu(), need)) {
      result.note("no-screen");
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
    String cause = most.value() == 0 ? "summary.inference-no-room" : "summary.inference-too-many";
    Message summary =
        gpuFits
            ? Message.of("summary.inference-fits", need, memory.limit(), concurrency, perUser)
            : Message.of(cause, need, memory.limit(), most);
    if (!request.text(ModelInputs.WEIGHTS).equals(loaded.text(ModelInputs.WEIGHTS))) {
      summary =
          Message.of("summary.in-format", summary, deployment.model().weights().format().name());
    }
    if (host != null) {
      summary = host.explain(serving, batch, gpuFits, summary, result);
    }
    if (!fits && remedies != null && asked.wantsSweeps()) {
      summary = remedies.after(summary, asked, serving, result);
    }
    Item gpu = deployment.cluster().gpu().item();
    return result.build(DeviceNotes.qualified(summary, deployment.constants(), gpu, result));
  }

  /** Of the requests that there is room for, those that the engine would run at once. */
  private static Quantity served(Quantity room, Deployment deployment) {
    double limit = deployment.engine().mostRequests() * deployment.layout().dp().value();
    return room.value() > limit ? room.min(Quantity.of(limit)).named("max-concurrency") : room;
  }

  /** A figure that falls as an estimate rises, with the range that the estimate's own gives. */
  private static Quantity inverseOf(Quantity estimate, Quantity figure) {
    double product = estimate.value() * figure.value();
    return figure.within(product / estimate.high().value(), product / estimate.low().value());
  }

  private static void addArithmetic(Deployment deployment, ResultBuilder result) {
    Accelerator gpu = deployment.cluster().gpu();
    Precision wanted = deployment.model().weights().format().arithmetic();
    result.figures(deployment.peakFlops().named("peak-flops"));
    if (deployment.engine() != Engine.LLAMA_CPP) {
      DeviceNotes.noteArithmetic(gpu, wanted, result);
    }
    if (gpu.isIntegrated()) {
      result.note("unified-memory", gpu.item().name(), Math.rint(gpu.memory().value() / (1 << 30)));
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
