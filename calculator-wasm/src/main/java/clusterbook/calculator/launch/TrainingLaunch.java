package clusterbook.calculator.launch;

import clusterbook.calculator.catalog.ModelShape;
import clusterbook.calculator.catalog.ShapeField;
import clusterbook.calculator.estimate.model.Precision;
import clusterbook.calculator.estimate.training.Framework;
import clusterbook.calculator.estimate.training.Job;
import clusterbook.calculator.estimate.training.Method;
import clusterbook.calculator.estimate.training.Offload;
import clusterbook.calculator.estimate.training.Optimizer;
import clusterbook.calculator.estimate.training.Parallelism;
import clusterbook.calculator.estimate.training.Recipe;
import clusterbook.calculator.estimate.training.Recompute;
import clusterbook.calculator.quantity.Decimal;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.text.Message;

/** A job's Megatron-LM flags or, where it is data-parallel only, its DeepSpeed configuration. */
public record TrainingLaunch(Job job, boolean fits) implements Launcher {
  @Override
  public void write(Launch launch) {
    if (!launch.isPossible(job.cluster(), fits)) {
      return;
    }
    Recipe recipe = job.recipe();
    Parallelism split = job.split();
    int gpus = (int) job.cluster().gpus().value();
    boolean plain = recipe.method() == Method.FULL && recipe.offload() == Offload.NONE;
    boolean megatron =
        split.smallestGroup() > 1 || (plain && recipe.framework() == Framework.MEGATRON);
    if (megatron ? !plain || !suitsMegatron() : !suitsDeepSpeed()) {
      launch.note("layout", megatron ? "Megatron-LM" : "DeepSpeed");
      return;
    }
    int nodes = launch.nodes(job.cluster(), gpus);
    if (nodes == 0) {
      return;
    }
    if (recipe.framework() != (megatron ? Framework.MEGATRON : Framework.DEEPSPEED)) {
      String used = Framework.KEYS.get(recipe.framework().ordinal());
      launch.note("other-framework", Message.of("choice.framework." + used));
    }
    double batch = job.microBatches().times(job.dp()).times(job.batch().micro()).value();
    if (batch != job.batch().global().value()) {
      launch.note("batch", batch);
    }
    if (megatron) {
      megatron(launch, gpus, nodes, batch);
    } else {
      deepSpeed(launch, batch);
    }
    launch.leftOut(recipe.optimizer() != Optimizer.ADAM, "optimizer");
    launch.leftOut(recipe.chunkedLoss(), "chunked-loss");
    launch.addNetwork(job.cluster(), gpus);
  }

  /** Its experts take no FP16, and have biases only where no expert is cut. */
  private boolean suitsMegatron() {
    Parallelism split = job.split();
    ModelShape shape = job.model().shape();
    boolean tensorExperts = shape.has(ShapeField.EXPERTS) && split.tp().value() > 1;
    return shape.isFlat()
        && !shape.has(ShapeField.STATE_LAYERS)
        && !(shape.has(ShapeField.EXPERTS) && job.recipe().lossScaling())
        && !(shape.has(ShapeField.EXPERT_BIASES) && split.tp().exceeds(split.ep()))
        && shape.number(ShapeField.EXPERTS) % split.ep().value() == 0
        && (split.zero() < 2 || split.pp().value() == 1)
        && (split.cp().value() == 1 || job.batch().seqLen().value() % (2 * split.cp().value()) == 0)
        && (!tensorExperts || job.recipe().sequenceParallel());
  }

  private boolean suitsDeepSpeed() {
    Offload offload = job.recipe().offload();
    int leastStage = offload == Offload.PARAMETERS ? 3 : offload == Offload.OPTIMIZER ? 1 : 0;
    return job.split().zero() >= leastStage;
  }

  private void megatron(Launch launch, int gpus, int nodes, double batch) {
    Recipe recipe = job.recipe();
    Parallelism split = job.split();
    int zero = split.zero();
    // Megatron's FSDP needs the several streams that its tensor parallelism must do without.
    String start = zero < 2 ? "CUDA_DEVICE_MAX_CONNECTIONS=1 torchrun" : "torchrun";
    Command command = new Command(start + " --nproc_per_node " + gpus / nodes);
    if (nodes > 1) {
      command.line("--nnodes " + nodes + " --node_rank " + Command.NODE_RANK);
      command.line("--master_addr " + Command.MASTER_ADDR);
      launch.note("nodes", nodes - 1);
    }
    addShape(command.line("pretrain_gpt.py"), launch);
    command
        .option("--seq-length", job.batch().seqLen().value())
        .option("--max-position-embeddings", job.batch().seqLen().value())
        .option("--micro-batch-size", job.batch().micro().value())
        .option("--global-batch-size", batch)
        .degree("--tensor-model-parallel-size", split.tp().value())
        .when(split.tp().value() > 1 && recipe.sequenceParallel(), "--sequence-parallel")
        .degree("--context-parallel-size", split.cp().value())
        .degree("--pipeline-model-parallel-size", split.pp().value());
    addStages(command, launch);
    Precision precision = job.cluster().gpu().arithmetic(recipe.precision());
    command
        .when(zero > 0, "--use-distributed-optimizer --overlap-param-gather")
        .when(zero > 0 || job.dp().value() > 1, "--overlap-grad-reduce")
        .when(zero > 1, "--use-megatron-fsdp --ckpt-format fsdp_dtensor")
        .when(
            zero > 1, "--data-parallel-sharding-strategy optim_grads" + (zero > 2 ? "_params" : ""))
        .line(recipe.lossScaling() ? "--fp16" : "--bf16")
        .when(precision == Precision.FP8, "--fp8-format hybrid")
        .when(precision == Precision.FP4, "--fp4-format e2m1")
        .when(!recipe.flashAttention(), "--attention-backend unfused")
        .when(job.recompute() == Recompute.SELECTIVE, "--recompute-granularity selective")
        .when(job.recompute() == Recompute.FULL, "--recompute-granularity full")
        .when(
            job.recompute() == Recompute.FULL,
            "--recompute-method uniform --recompute-num-layers 1")
        .line("${OTHER_ARGS:?}");
    launch.add("megatron", "sh", command.text());
    launch.note("other-args");
  }

  private void addShape(Command command, Launch launch) {
    ModelShape shape = job.model().shape();
    boolean modern = shape.has(ShapeField.GATED_MLP) || shape.has(ShapeField.EXPERTS);
    command
        .option("--num-layers", shape.number(ShapeField.LAYERS))
        .option("--hidden-size", shape.number(ShapeField.HIDDEN_SIZE))
        .degree("--ffn-hidden-size", shape.number(ShapeField.FFN_SIZE))
        .option("--num-attention-heads", shape.number(ShapeField.HEADS))
        .option("--kv-channels", shape.number(ShapeField.HEAD_SIZE))
        .when(shape.has(ShapeField.GATED_MLP), "--swiglu")
        .when(modern && !shape.has(ShapeField.EXPERT_BIASES), "--disable-bias-linear")
        .when(!shape.has(ShapeField.TIED_EMBEDDINGS), "--untie-embeddings-and-output-weights");
    if (!shape.isImplied(ShapeField.KV_HEADS)) {
      command.option(
          "--group-query-attention --num-query-groups", shape.number(ShapeField.KV_HEADS));
    }
    if (shape.has(ShapeField.EXPERTS)) {
      Quantity ep = job.split().ep();
      command
          .option("--num-experts", shape.number(ShapeField.EXPERTS))
          .option("--moe-router-topk", shape.number(ShapeField.ACTIVE_EXPERTS))
          // A softmax over one chosen expert has no gradient, and Megatron refuses it.
          .when(shape.number(ShapeField.ACTIVE_EXPERTS) == 1, "--moe-router-pre-softmax")
          .option("--moe-ffn-hidden-size", shape.number(ShapeField.EXPERT_SIZE))
          .degree(
              "--moe-shared-expert-intermediate-size", shape.number(ShapeField.SHARED_EXPERT_SIZE))
          .line("--moe-grouped-gemm --moe-token-dispatcher-type alltoall")
          .degree("--expert-model-parallel-size", ep.value())
          // Left out, it would equal tp, and the experts would take tp times ep GPUs.
          .option("--expert-tensor-parallel-size", job.split().tp().max(ep).per(ep).value());
      launch.leftOut(shape.has(ShapeField.DENSE_LAYERS), "dense-layers");
    }
    launch.leftOut(shape.has(ShapeField.KV_RANK), "kv-rank");
    launch.leftOut(shape.has(ShapeField.WINDOW_LAYERS), "window");
  }

  /** Layers that do not divide evenly are spelled out, chunk by chunk. */
  private void addStages(Command command, Launch launch) {
    int layers = (int) job.model().shape().number(ShapeField.LAYERS);
    int pp = (int) job.split().pp().value();
    if (pp == 1) {
      return;
    }
    int wanted = (int) job.split().vpp().value();
    // The interleaved schedule takes micro-batches in groups of one for each stage.
    int vpp = job.microBatches().value() % pp == 0 ? Math.min(wanted, layers / pp) : 1;
    launch.leftOut(vpp != wanted, "vpp");
    int chunks = pp * vpp;
    if (layers % chunks == 0) {
      command.degree("--num-virtual-stages-per-pipeline-rank", vpp);
      return;
    }
    StringBuilder layout = new StringBuilder("--pipeline-model-parallel-layout 'E");
    for (int chunk = 0; chunk < chunks; chunk++) {
      layout.append(chunk == 0 ? "t*" : "|t*").append((layers + chunks - 1 - chunk) / chunks);
    }
    command.line(layout + "L'");
  }

  private void deepSpeed(Launch launch, double batch) {
    Recipe recipe = job.recipe();
    String onHost = "\": {\"device\": \"cpu\", \"pin_memory\": true}";
    launch.add(
        "deepspeed",
        "json",
        ("{\n  \"train_batch_size\": " + Decimal.plain(batch))
            + ",\n  \"train_micro_batch_size_per_gpu\": "
            + Decimal.plain(job.batch().micro().value())
            + (",\n  \"gradient_accumulation_steps\": " + Decimal.plain(job.microBatches().value()))
            + (recipe.lossScaling() ? ",\n  \"fp16" : ",\n  \"bf16")
            + "\": {\"enabled\": true},\n  \"zero_optimization\": {\n    \"stage\": "
            + job.split().zero()
            + (recipe.offload() == Offload.NONE ? "" : ",\n    \"offload_optimizer" + onHost)
            + (recipe.offload() == Offload.PARAMETERS ? ",\n    \"offload_param" + onHost : "")
            + "\n  }\n}");
    launch.note("script");
    launch.leftOut(recipe.method() != Method.FULL, "lora-rank");
    launch.leftOut(recipe.precision() != Precision.BF16, "precision");
    launch.leftOut(job.recompute() != Recompute.NONE, "recompute");
  }
}
