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

  /** The same over a tensor group, with what each of its GPUs repeats counted each time. */
  public static Quantity sequenceFlop(ModelShape shape, Quantity tokens, Quantity tp) {
    return Layers.sum(shape.layers().mixers(), mixer -> mixer.sequenceFlop(tokens, tp));
  }

  /** One new token against its cache and its state. */
  public static Quantity tokenFlop(ModelShape shape, Quantity context) {
    return tokenFlop(shape, context, Quantity.ONE);
  }

  public static Quantity tokenFlop(ModelShape shape, Quantity context, Quantity tp) {
    return Layers.sum(shape.layers().mixers(), mixer -> mixer.tokenFlop(context, tp));
  }
}
