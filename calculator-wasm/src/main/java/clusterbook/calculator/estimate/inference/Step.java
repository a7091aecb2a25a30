package clusterbook.calculator.estimate.inference;

import clusterbook.calculator.estimate.network.Bottleneck;
import clusterbook.calculator.quantity.Quantity;

/** The time of a pass with its attention, and how much of it each resource is to blame for. */
final class Step {
  private final double[] blame = new double[Bottleneck.values().length];
  private final Quantity exposedShare;
  private final String scope;
  private Quantity time = Quantity.ZERO;
  private final Quantity unshared;

  Step(Deployment deployment, Pass pass, Work layers, Work attention, String scope) {
    this.exposedShare = deployment.constants().share("exposed-share");
    this.scope = scope;
    Quantity layerTime = layers.time(exposedShare);
    Quantity tileTime = pass.tileTime();
    if (tileTime.exceeds(layerTime)) {
      add(layerTime.max(tileTime).named("layer-time", scope), Bottleneck.COMPUTE);
    } else {
      add(layers, "layer-time");
    }
    Work experts = deployment.hasExperts() ? pass.experts() : null;
    if (experts != null) {
      add(experts, "expert-time");
    }
    add(attention, "attention-time");
    Quantity vectors = pass.vectorTime();
    add(vectors, Bottleneck.MEMORY_BANDWIDTH);
    Exchanges exchanges = pass.exchanges();
    add(
        exchanges.time(),
        exchanges.crossesNetwork() ? Bottleneck.NETWORK : Bottleneck.INTERCONNECT);
    unshared =
        Quantity.sum(
            layers.computing(),
            experts == null ? Quantity.ZERO : experts.computing(),
            attention.computing(),
            vectors,
            exchanges.time());
  }

  /** What these tokens would add to another pass, which reads the weights anyway. */
  Quantity unshared() {
    return unshared;
  }

  /** The CPU waits for the host's memory, and a copy for the link to the GPU. */
  void addOffload(Deployment deployment, Pass pass, Quantity cacheBytes) {
    Offload offload = deployment.offload();
    if (offload != null) {
      add(
          offload.time(deployment, pass, cacheBytes, scope),
          pass.runsOnCpu() ? Bottleneck.MEMORY_BANDWIDTH : Bottleneck.INTERCONNECT);
    }
  }

  void add(Quantity part, Bottleneck cause) {
    time = Quantity.sum(time, part);
    blame[cause.ordinal()] += part.value();
  }

  Quantity time() {
    return time;
  }

  double blame(Bottleneck cause) {
    return blame[cause.ordinal()];
  }

  private void add(Work work, String name) {
    add(
        work.time(exposedShare).named(name, scope),
        work.isComputeBound() ? Bottleneck.COMPUTE : Bottleneck.MEMORY_BANDWIDTH);
  }
}
