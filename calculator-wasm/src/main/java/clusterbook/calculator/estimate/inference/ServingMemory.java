package clusterbook.calculator.estimate.inference;

import clusterbook.calculator.catalog.ShapeField;
import clusterbook.calculator.estimate.model.Weights;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;

/** The memory of the fullest GPU. Each request is given room for its whole prompt and answer. */
public record ServingMemory(
    Quantity weights,
    Quantity kvPerRequest,
    Quantity activations,
    Quantity runtime,
    Quantity limit) {

  private static final Quantity ACTIVATION_BYTES = Quantity.of(2, Measure.BYTES);

  /** The residual stream, a block's input and output, and one spare for the exchange. */
  private static final int HIDDEN_VECTORS = 4;

  /** A gated block's two projections and their product. */
  private static final int BLOCK_VECTORS = 3;

  public static ServingMemory of(Deployment deployment, Workload workload, Quantity memoryShare) {
    Quantity kv =
        deployment.model().cache().sizePerGpu(workload.context(), deployment.layout().tp());
    return new ServingMemory(
        weights(deployment).named("weights-per-gpu"),
        ofStage(deployment, deployment.layersOnGpu(kv)).named("kv-per-request"),
        activations(deployment, workload).named("activations-per-gpu"),
        deployment.constants().get("runtime-memory", Measure.BYTES),
        deployment.cluster().gpu().memory().times(memoryShare).named("memory-limit"));
  }

  public Quantity kv(Quantity batch) {
    return kvPerRequest.times(batch).named("kv-per-gpu");
  }

  public Quantity total(Quantity batch) {
    return Quantity.sum(weights, kv(batch), activations, runtime).named("memory-per-gpu");
  }

  /** The most requests that one replica has room for. */
  public Quantity maxBatch() {
    Quantity room = limit.minus(weights).minus(activations).minus(runtime).named("kv-room");
    // A cache that is wholly on the host takes no room here, and is given a byte.
    return room.per(kvPerRequest.value() > 0 ? kvPerRequest : Quantity.of(1, Measure.BYTES))
        .floor()
        .max(Quantity.ZERO);
  }

  private static Quantity weights(Deployment deployment) {
    Weights weights = deployment.model().weights();
    Layout layout = deployment.layout();
    Quantity layers = deployment.layersOnGpu(weights.layers()).per(layout.tp());
    if (deployment.hasExperts()) {
      Quantity experts = deployment.layers().experts().count();
      Quantity held = deployment.expertsOnGpu(weights.experts()).per(layout.expertGroup());
      if (experts.value() % layout.ep().value() != 0) {
        held = held.times(experts.per(layout.ep()).ceil()).times(layout.ep()).per(experts);
      }
      layers = layers.plus(held);
    }
    // The first stage of a pipeline holds the input table and the last the output table.
    // llama.cpp leaves the input table to the host, which is no gain where the two share a memory.
    boolean onHost =
        deployment.engine() == Engine.LLAMA_CPP && !deployment.cluster().gpu().isIntegrated();
    Quantity tables = deployment.isPipelined() || onHost ? weights.head() : weights.tables();
    Quantity unstaged = Quantity.sum(tables, deployment.model().towers());
    return ofStage(deployment, layers).plus(unstaged.per(layout.tp()));
  }

  /** One layer's vectors for one chunk of a prompt; the next layer reuses the room. */
  private static Quantity activations(Deployment deployment, Workload workload) {
    Quantity chunk = workload.inputTokens().min(deployment.chunk());
    Quantity block = deployment.layers().activeWidth();
    Quantity values =
        deployment
            .hiddenSize()
            .times(HIDDEN_VECTORS)
            .plus(block.times(BLOCK_VECTORS).per(deployment.layout().tp()));
    if (deployment.engine() == Engine.LLAMA_CPP) {
      // It computes in FP32, and its buffer has room for the logits of a whole chunk.
      Quantity logits = deployment.model().shape().get(ShapeField.VOCAB_SIZE);
      return chunk.times(values.max(logits)).times(ACTIVATION_BYTES).times(2);
    }
    return chunk.times(values).times(ACTIVATION_BYTES);
  }

  private static Quantity ofStage(Deployment deployment, Quantity allLayers) {
    return deployment.isPipelined() ? allLayers.times(deployment.stageShare()) : allLayers;
  }
}
