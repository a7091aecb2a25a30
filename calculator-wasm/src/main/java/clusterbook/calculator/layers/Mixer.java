package clusterbook.calculator.layers;

import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.quantity.Unit;

/**
 * Internal: a block that carries information between tokens. Its FLOP are those beyond its weight
 * matrices. Those of an indexer count {@code indexerCost} times, since they may be repeated on each
 * GPU and run at another rate.
 */
public abstract class Mixer extends Block {
  static final Quantity MULTIPLY_ADD = Unit.FLOP.withValue(2);

  Mixer(Sizes sizes) {
    super(sizes);
  }

  /** One forward pass over a sequence, in which each token sees only those before it. */
  public abstract Quantity sequenceFlop(Quantity tokens, Quantity indexerCost);

  /** One new token after a context. */
  public abstract Quantity tokenFlop(Quantity context, Quantity indexerCost);

  /** Every mixer is counted as if it had the four matrices of plain attention. */
  @Override
  public final Quantity adapterWidth() {
    return innerWidth().plus(hidden.times(4));
  }
}
