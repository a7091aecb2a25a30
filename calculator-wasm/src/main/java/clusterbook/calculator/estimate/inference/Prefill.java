package clusterbook.calculator.estimate.inference;

import clusterbook.calculator.catalog.Constants;
import clusterbook.calculator.estimate.model.Attention;
import clusterbook.calculator.estimate.model.Model;
import clusterbook.calculator.estimate.network.Bottleneck;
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

  static Prefill of(Deployment deployment, Workload workload, Quantity busyReplicas) {
    Quantity tokens = workload.newInputTokens();
    Quantity groupTokens = busyReplicas.value() > 1 ? tokens.times(busyReplicas) : tokens;
    Pass pass = new Pass(deployment, tokens, groupTokens, SCOPE);
    Work layers = pass.layers(Quantity.ONE);
    Work attention = attention(deployment, workload);
    Step step = new Step(deployment, pass, layers, attention, SCOPE);
    step.add(pass.fixedTime(), Bottleneck.LATENCY);

    Quantity alone = step.time().named("gpu-time", SCOPE);
    if (deployment.engine().isInterpreted()) {
      alone = alone.max(launching(deployment));
    }
    Quantity added =
        Quantity.sum(
            layers.computing(),
            deployment.hasExperts() ? pass.experts().computing() : Quantity.ZERO,
            attention.computing(),
            pass.vectorTime(),
            pass.exchanges().time());
    Quantity arithmetic = pass.peakComputing();
    Quantity reading = pass.weightBytes().per(deployment.cluster().gpu().bandwidth());
    return new Prefill(
        step, alone, added.named("prompt-time"), arithmetic, arithmetic.max(reading));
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
            .per(rates.attention())
            .named("attention-computing", SCOPE));
  }
}
