package clusterbook.calculator.launch;

import clusterbook.calculator.catalog.Item;
import clusterbook.calculator.catalog.ModelShape;
import clusterbook.calculator.catalog.ShapeField;
import clusterbook.calculator.estimate.inference.Deployment;
import clusterbook.calculator.estimate.inference.Engine;
import clusterbook.calculator.estimate.inference.Layout;
import clusterbook.calculator.estimate.inference.ServingMemory;
import clusterbook.calculator.estimate.inference.Workload;
import clusterbook.calculator.estimate.model.CacheFormat;
import clusterbook.calculator.estimate.model.WeightFormat;
import clusterbook.calculator.estimate.network.Cluster;
import clusterbook.calculator.json.JsonObject;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * The vLLM, SGLang or llama.cpp command of a deployment.
 *
 * @param file the catalogue's model; null for a custom one
 * @param batch the requests on one replica
 */
public record ServingLaunch(
    Deployment deployment,
    Workload workload,
    ServingMemory memory,
    @Nullable Item file,
    Quantity batch,
    boolean fits)
    implements Launcher {
  private static final int FP8_BLOCK = 128;

  /** This record's constructor, as a value. */
  public interface Maker {
    Launcher make(
        Deployment deployment,
        Workload workload,
        ServingMemory memory,
        @Nullable Item file,
        Quantity batch,
        boolean fits);
  }

  @Override
  public void write(Launch launch) {
    if (deployment.engine() == Engine.LLAMA_CPP && fits) {
      new LlamaServer(deployment, workload, batch).write(launch);
      return;
    }
    if (!launch.isPossible(deployment.cluster(), fits) || !isExpressible(launch)) {
      return;
    }
    int gpus = replicas() * replicaGpus();
    int nodes = launch.nodes(deployment.cluster(), gpus);
    if (nodes == 0) {
      return;
    }
    if (deployment.engine() == Engine.SGLANG) {
      sglang(launch, nodes);
    } else if (nodes > 1 && replicas() > 1 && replicas() % nodes != 0) {
      launch.note("layout", "vLLM");
      return;
    } else {
      vllm(launch, nodes);
    }
    if (deployment.cluster().gpus().value() > gpus) {
      launch.note("copies", deployment.cluster().gpus().per(gpus).value(), gpus);
    }
    if (nodes > 1) {
      launch.note("nodes", nodes - 1);
    }
    launch.leftOut(workload.draftTokens().value() > 0, "draft-tokens");
    launch.addNetwork(deployment.cluster(), gpus);
  }

  private boolean isExpressible(Launch launch) {
    Layout layout = deployment.layout();
    ModelShape shape = deployment.model().shape();
    Engine engine = deployment.engine();
    if (format().isGguf()) {
      launch.note("gguf");
    } else if (engine != Engine.VLLM && engine != Engine.SGLANG) {
      launch.note("engine");
    } else if (shape.has(ShapeField.MAX_CONTEXT)
        && workload.context().exceeds(shape.get(ShapeField.MAX_CONTEXT))) {
      launch.note("context");
    } else if (cutsBlocks(
        ShapeField.EXPERT_SIZE, layout.expertGroup().value() / layout.ep().value())) {
      launch.note("fp8-experts", layout.tp());
    } else if (engine == Engine.VLLM
        && layout.ep().value() > 1
        && layout.tp().exceeds(layout.ep())) {
      launch.note("vllm-experts", layout.tp());
    } else if (engine == Engine.SGLANG
        && shape.number(ShapeField.EXPERTS) % layout.ep().value() != 0) {
      launch.note("layout", "SGLang");
    } else {
      if (shape.has(ShapeField.DENSE_LAYERS)
          && cutsBlocks(ShapeField.FFN_SIZE, layout.tp().value())) {
        launch.note("fp8-dense");
      }
      return true;
    }
    return false;
  }

  /** Whether cutting a matrix into parts would cut through the blocks of an FP8 checkpoint. */
  private boolean cutsBlocks(ShapeField width, double parts) {
    double whole = deployment.model().shape().number(width);
    return format() == WeightFormat.FP8 && whole % FP8_BLOCK == 0 && whole / parts % FP8_BLOCK != 0;
  }

  /**
   * The replicas that one server holds. Those that share experts must be in one. vLLM would spread
   * the experts over any others too, and SGLang keeps others within a node.
   */
  private int replicas() {
    Layout layout = deployment.layout();
    if (layout.sharesExperts()) {
      return (int) layout.ep().per(layout.tp()).value();
    }
    Cluster cluster = deployment.cluster();
    boolean apart =
        deployment.model().shape().has(ShapeField.EXPERTS)
            || layout.pp().value() > 1
            || cluster.gpus().exceeds(cluster.gpusPerNode());
    return apart ? 1 : (int) layout.dp().value();
  }

  private int replicaGpus() {
    return (int) deployment.layout().tp().times(deployment.layout().pp()).value();
  }

  private void vllm(Launch launch, int nodes) {
    Layout layout = deployment.layout();
    Command command =
        new Command("vllm serve " + checkpoint(launch))
            .degree("--tensor-parallel-size", layout.tp().value())
            .degree("--pipeline-parallel-size", layout.pp().value())
            .degree("--data-parallel-size", replicas())
            .when(layout.ep().value() > 1, "--enable-expert-parallel")
            .option("--max-model-len", workload.context().value())
            .option("--max-num-seqs", batch.value())
            .option("--gpu-memory-utilization", share(memory.limit()));
    addFormats(command, "fp8", launch);
    int local = replicas() / nodes;
    if (nodes > 1 && replicas() > 1) {
      command.option("--data-parallel-size-local", local);
      command.line("--data-parallel-address " + Command.MASTER_ADDR);
    } else if (nodes > 1) {
      command.option("--nnodes", nodes).line("--master-addr " + Command.MASTER_ADDR);
    }
    launch.add("vllm", "sh", command.text());
    if (nodes > 1) {
      command.line(
          replicas() > 1
              ? "--data-parallel-start-rank $((${NODE_RANK:?} * " + local + "))"
              : "--node-rank " + Command.NODE_RANK);
      launch.add("vllm-worker", "sh", command.line("--headless").text());
    }
  }

  /** With data-parallel attention, SGLang counts GPUs and requests over all the replicas. */
  private void sglang(Launch launch, int nodes) {
    Layout layout = deployment.layout();
    int joined = layout.sharesExperts() ? replicas() : 1;
    Quantity weightsAndCache = memory.limit().minus(memory.activations()).minus(memory.runtime());
    Command command =
        new Command("python3 -m sglang.launch_server")
            .line("--model-path " + checkpoint(launch))
            .degree("--tp-size", layout.tp().value() * joined)
            .degree("--pp-size", layout.pp().value())
            .when(layout.pp().value() > 1, "--disable-overlap-schedule")
            .degree("--dp-size", replicas())
            .when(joined > 1, "--enable-dp-attention")
            .degree("--ep-size", layout.ep().value())
            .option("--context-length", workload.context().value())
            .option("--max-running-requests", batch.value() * joined)
            .option("--mem-fraction-static", share(weightsAndCache));
    addFormats(command, "fp8_e4m3", launch);
    if (nodes > 1) {
      command.option("--nnodes", nodes).line("--node-rank " + Command.NODE_RANK);
      command.line("--dist-init-addr " + Command.MASTER_ADDR + ":50000");
    }
    launch.add("sglang", "sh", command.text());
  }

  private void addFormats(Command command, String fp8Cache, Launch launch) {
    CacheFormat cache = deployment.model().cache().format();
    boolean bf16 = deployment.cluster().gpu().hasBf16();
    command.when(bf16 && format() == WeightFormat.BF16, "--dtype bfloat16");
    command.when(
        bf16 ? format() == WeightFormat.FP16 : format() != WeightFormat.FP32, "--dtype float16");
    command.when(format() == WeightFormat.FP32, "--dtype float32");
    command.when(cache == CacheFormat.FP8, "--kv-cache-dtype " + fp8Cache);
    // Left alone, the cache is as wide as the arithmetic.
    boolean usual =
        format() == WeightFormat.FP32
            ? cache == CacheFormat.FP32
            : cache == CacheFormat.BF16 || cache == CacheFormat.FP16;
    launch.leftOut(!usual && cache != CacheFormat.FP8, "kv-cache");
  }

  /** Both engines read the kind of quantisation from the checkpoint. */
  private String checkpoint(Launch launch) {
    JsonObject fields = file == null ? JsonObject.of(null) : file.fields();
    String repo = fields.text("repo", "");
    WeightFormat published = WeightFormat.named(fields.text("weights", "bf16"));
    boolean serves = format() == published || (format().bits() >= 16 && published.bits() >= 16);
    // No quoting keeps a leading dash from being read as an option.
    if (serves && !repo.isEmpty() && !repo.startsWith("-")) {
      return "'" + repo.replace("'", "'\\''") + "'";
    }
    launch.note("checkpoint", Message.of("choice." + format().key()));
    return "\"${MODEL:?}\"";
  }

  private double share(Quantity bytes) {
    return bytes.per(deployment.cluster().gpu().memory()).rounded(3).value();
  }

  private WeightFormat format() {
    return deployment.model().weights().format();
  }
}
