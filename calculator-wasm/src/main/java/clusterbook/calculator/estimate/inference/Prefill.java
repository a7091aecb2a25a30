package clusterbook.calculator.estimate.inference;

import clusterbook.calculator.catalog.Constants;
import clusterbook.calculator.estimate.model.Attention;
import clusterbook.calculator.estimate.model.Model;
import clusterbook.calculator.estimate.network.Bottleneck;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;

/**
 * Reading one prompt.
 *
 * @param alone its time as a pass of its own
 * @param added what it adds to a pass whose reading of the weights and fixed costs it shares
 * @param arithmetic its matrix products at the GPUs' peak
 * @param floor that, or reading the weights at the peak if it takes longer
 */
record Prefill(Step step, Quantity alone, Quantity added, Quantity arithmetic, Quantity floor) {
  private static final String SCOPE = "prefill";
  private static final Quantity NO_BYTES = Quantity.of(0, Measure.BYTES);

  static Prefill of(Deployment deployment, Workload workload, Quantity busyReplicas) {
    Quantity tokens = workload.newInputTokens();
    Quantity groupTokens = busyReplicas.value() > 1 ? tokens.times(busyReplicas) : tokens;
    Pass pass = new Pass(deployment, tokens, groupTokens, SCOPE);
    Work layers = pass.layers(Quantity.ONE);
    Work attention = attention(deployment, workload);
    Step step = new Step(deployment, pass, layers, attention, SCOPE);
    step.addOffload(deployment, pass, NO_BYTES);
    step.add(pass.fixedTime(), Bottleneck.LATENCY);

    Quantity alone = step.time().named("gpu-time", SCOPE);
    if (deployment.engine().isInterpreted()) {
      alone = alone.max(launching(deployment));
    }
    Quantity added = step.unshared();
    Quantity arithmetic = pass.peakComputing();
    Quantity reading = pass.weightBytes().per(deployment.cluster().gpu().bandwidth());
    Quantity floor = arithmetic.max(reading);
    if (deployment.engine() == Engine.LLAMA_CPP) {
      Quantity overlap = overlap(deployment, pass);
      alone = overlap.value() < 1 ? alone.times(overlap) : alone;
      floor = overlap.value() < 1 ? floor.times(overlap) : floor;
      // Its chunks are too small for a prompt to share much with the running requests.
      added = alone;
    }
    return new Prefill(step, alone, added.named("prompt-time"), arithmetic, floor);
  }

  /** llama.cpp starts a chunk when the last has left the first GPU, unless the host has a part. */
  private static Quantity overlap(Deployment deployment, Pass pass) {
    Quantity stages = deployment.layout().pp();
    return deployment.offload() != null
        ? Quantity.ONE
        : pass.chunks().plus(stages).minus(1).per(pass.chunks().times(stages));
  }

  /** A prompt's pass is no recorded graph, so the GPU cannot run ahead of Python. */
  private static Quantity launching(Deployment deployment) {
    Constants constants = deployment.constants();
    Quantity time = deployment.layers().count().times(constants.time("host-layer-time"));
    return deployment.engine() == Engine.VLLM
        ? time.times(constants.share("compiled-share"))
        : time;
  }

  private static Work attention(Deployment deployment, Workload workload) {
    Model model = deployment.model();
    Quantity tp = deployment.layout().tp();
    Quantity indexerCost = deployment.indexerCost();
    Quantity flop = Attention.sequenceFlop(model.shape(), workload.inputTokens(), indexerCost);
    if (workload.prefixHitRate().value() > 0) {
      Quantity cached = workload.inputTokens().minus(workload.newInputTokens());
      flop = flop.minus(Attention.sequenceFlop(model.shape(), cached, indexerCost));
    }
    Rates rates = deployment.rates();
    return new Work(
        model
            .cache()
            .sizePerGpu(workload.inputTokens(), tp)
            .per(rates.cacheReading())
            .named("kv-reading", SCOPE),
        flop.named("attention-flop", SCOPE)
            .per(tp)
            .per(rates.attention(true))
            .named("attention-computing", SCOPE));
  }
}
