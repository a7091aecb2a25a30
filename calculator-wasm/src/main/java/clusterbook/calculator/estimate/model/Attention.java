package clusterbook.calculator.estimate.model;

import clusterbook.calculator.catalog.ModelShape;
import clusterbook.calculator.layers.Layers;
import clusterbook.calculator.quantity.Quantity;

/**
 * The arithmetic of a model's mixers beyond their weights. That of attention grows with context.
 */
public final class Attention {
  private Attention() {}

  /** One forward pass over a whole sequence, in which each token looks only at those before it. */
  public static Quantity sequenceFlop(ModelShape shape, Quantity tokens) {
    return sequenceFlop(shape, tokens, Quantity.ONE);
  }

  /** The same, where each FLOP of an indexer takes as long as {@code indexerCost} of attention. */
  public static Quantity sequenceFlop(ModelShape shape, Quantity tokens, Quantity indexerCost) {
    return Layers.sum(shape.layers().mixers(), mixer -> mixer.sequenceFlop(tokens, indexerCost));
  }

  /** One new token against its cache and its state. */
  public static Quantity tokenFlop(ModelShape shape, Quantity context) {
    return tokenFlop(shape, context, Quantity.ONE);
  }

  public static Quantity tokenFlop(ModelShape shape, Quantity context, Quantity indexerCost) {
    return Layers.sum(shape.layers().mixers(), mixer -> mixer.tokenFlop(context, indexerCost));
  }
}
