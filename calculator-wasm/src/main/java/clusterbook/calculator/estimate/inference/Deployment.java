package clusterbook.calculator.estimate.inference;

import clusterbook.calculator.catalog.Constants;
import clusterbook.calculator.estimate.model.Model;
import clusterbook.calculator.estimate.network.Cluster;
import clusterbook.calculator.estimate.network.Route;
import clusterbook.calculator.estimate.network.Routes;
import clusterbook.calculator.layers.Layers;
import clusterbook.calculator.quantity.Quantity;

/** A model served on a cluster: everything but the requests. */
public record Deployment(
    Model model,
    Cluster cluster,
    Layout layout,
    Engine engine,
    Constants constants,
    Routes routes) {

  public Deployment {
    model = model.with(engine.stateFormat());
  }

  /** The share of the layers that the fullest pipeline stage holds. */
  Quantity stageShare() {
    Quantity layers = layers().count();
    return layers.per(layout.pp()).ceil().per(layers).named("stage-share");
  }

  Rates rates() {
    return new Rates(cluster.gpu(), engine, constants);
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
