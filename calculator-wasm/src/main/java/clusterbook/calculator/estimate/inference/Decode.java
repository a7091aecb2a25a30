package clusterbook.calculator.estimate.inference;

import clusterbook.calculator.catalog.Constants;
import clusterbook.calculator.estimate.model.Attention;
import clusterbook.calculator.estimate.model.Model;
import clusterbook.calculator.estimate.network.Accelerator;
import clusterbook.calculator.estimate.network.Bottleneck;
import clusterbook.calculator.quantity.Quantity;

/**
 * Giving each request of a batch its next token, at the answer's mean context.
 *
 * @param floor the time for a token if the GPUs read memory at their peak and did nothing else
 */
record Decode(Pass pass, Step step, Quantity tokenTime, Quantity floor) {
  private static final String SCOPE = "decode";

  static Decode of(
      Deployment deployment, Workload workload, Quantity batch, Quantity busyReplicas) {
    Model model = deployment.model();
    Constants constants = deployment.constants();
    Accelerator gpu = deployment.cluster().gpu();
    Quantity tp = deployment.layout().tp();
    // A pipeline keeps its stages busy with a part of the batch each.
    Quantity requests =
        deployment.overlapsStages()
            ? batch.per(deployment.layout().pp()).max(Quantity.ONE).named("stage-batch")
            : batch;
    Quantity tokens =
        workload.speculates()
            ? requests.times(workload.draftTokens().plus(1)).named("checked-tokens")
            : requests;
    Quantity groupTokens = busyReplicas.value() > 1 ? tokens.times(busyReplicas) : tokens;
    Pass pass = new Pass(deployment, tokens, groupTokens, SCOPE);

    Quantity context = workload.meanContext();
    Quantity kvBytes = model.cache().trafficPerGpu(context, tp).times(requests).named("kv-bytes");
    Quantity flop =
        Attention.tokenFlop(model.shape(), context, deployment.indexerCost())
            .times(tokens)
            .named("attention-flop", SCOPE);
    Rates rates = deployment.rates();
    Work attention =
        new Work(
            deployment.layersOnGpu(kvBytes).per(rates.cacheReading()).named("kv-reading", SCOPE),
            flop.per(tp).per(rates.attention(false)).named("attention-computing", SCOPE));

    Step step = new Step(deployment, pass, pass.layers(tokens), attention, SCOPE);
    step.addOffload(deployment, pass, kvBytes);
    step.add(pass.fixedTime(), Bottleneck.LATENCY);
    step.add(tokens.times(constants.time("sampling-time")).named("host-time"), Bottleneck.LATENCY);

    Quantity time = step.time().named("gpu-time", SCOPE);
    if (deployment.overlapsStages()) {
      // Once the pipeline is full, its fullest stage sets the pace.
      Quantity inFlight = batch.min(deployment.layout().pp());
      time = time.times(inFlight.times(deployment.stageShare()).max(Quantity.ONE));
    }
    Quantity floor = pass.weightBytes().plus(kvBytes).per(gpu.bandwidth());
    if (workload.speculates()) {
      Quantity drafting = workload.draftTokens().times(workload.draftCost());
      time = time.times(drafting.plus(1)).per(workload.tokensPerStep());
      floor = floor.per(workload.tokensPerStep());
    }
    return new Decode(pass, step, time.named("token-time"), floor.named("tpot-floor"));
  }
}
