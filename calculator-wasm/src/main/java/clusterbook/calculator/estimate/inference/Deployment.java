package clusterbook.calculator.estimate.inference;

import clusterbook.calculator.catalog.Constants;
import clusterbook.calculator.estimate.model.Model;
import clusterbook.calculator.estimate.network.Cluster;
import clusterbook.calculator.estimate.network.Route;
import clusterbook.calculator.estimate.network.Routes;
import clusterbook.calculator.layers.Layers;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;
import org.jspecify.annotations.Nullable;

/**
 * A model served on a cluster: everything but the requests.
 *
 * @param offload null where the GPUs hold every layer
 */
public record Deployment(
    Model model,
    Cluster cluster,
    Layout layout,
    Engine engine,
    Constants constants,
    Routes routes,
    @Nullable Offload offload) {

  public Deployment {
    model = model.with(engine.stateFormat());
    constants = constants.sibling(engine.calibration());
  }

  public Deployment(
      Model model,
      Cluster cluster,
      Layout layout,
      Engine engine,
      Constants constants,
      Routes routes) {
    this(model, cluster, layout, engine, constants, routes, null);
  }

  public Deployment with(Offload onHost) {
    return new Deployment(model, cluster, layout, engine, constants, routes, onHost);
  }

  /**
   * The most prompt tokens in one pass. llama.cpp reads or copies every expert and every offloaded
   * weight for each pass, so there it is given larger ones.
   */
  public Quantity chunk() {
    boolean large = engine == Engine.LLAMA_CPP && (hasExperts() || offload != null);
    return constants.get(large ? "large-chunk" : "prefill-chunk", Measure.TOKENS);
  }

  /** The peak of the arithmetic in which the engine multiplies by the weights. */
  public Quantity peakFlops() {
    return rates().peak(model.weights().format());
  }

  /** The part of something in all layers that the offload leaves to the GPUs. */
  Quantity layersOnGpu(Quantity all) {
    return offload == null ? all : all.times(Quantity.ONE.minus(offload.layerShare(this)));
  }

  Quantity expertsOnGpu(Quantity all) {
    return offload == null ? all : all.times(Quantity.ONE.minus(offload.expertShare(this)));
  }

  /** Whether the stages of a pipeline generate for different requests at once. */
  boolean overlapsStages() {
    return isPipelined() && engine.fillsPipeline();
  }

  /** The share of the layers that the fullest pipeline stage holds. */
  Quantity stageShare() {
    Quantity layers = layers().count();
    return layers.per(layout.pp()).ceil().per(layers).named("stage-share");
  }

  Rates rates() {
    return engine == Engine.LLAMA_CPP
        ? new GgmlRates(cluster.gpu(), constants)
        : new TiledRates(cluster.gpu(), engine, constants);
  }

  Quantity indexerCost() {
    return rates().indexerCost(layout.tp());
  }

  boolean isPipelined() {
    return layout.pp().value() > 1;
  }

  boolean hasExperts() {
    return layers().hasExperts();
  }

  Layers layers() {
    return model.layers();
  }

  Quantity hiddenSize() {
    return model.shape().hiddenSize();
  }

  Route route(Quantity ranks, double stride) {
    return routes.between(cluster, ranks, stride);
  }
}
