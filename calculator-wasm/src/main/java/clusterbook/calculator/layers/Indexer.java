package clusterbook.calculator.layers;

import clusterbook.calculator.quantity.Quantity;

/**
 * Scores every cached entry with a small key, so that attention reads only the best. Every GPU of a
 * tensor group holds all its keys and repeats its work.
 *
 * @param size the values of one key; zero in a layer that takes over an earlier layer's choice
 */
record Indexer(Quantity heads, Quantity size) {
  static Indexer of(Sizes sizes) {
    return sizes.has("index-heads")
        ? new Indexer(sizes.get("index-heads"), sizes.needed("index-size"))
        : new Indexer(Quantity.ZERO, Quantity.ZERO);
  }

  boolean exists() {
    return size.value() > 0;
  }

  /** Its queries come from the latent query where there is one, and then each head is weighted. */
  void addQueries(Block block, Sizes sizes) {
    boolean latent = sizes.has("query-rank");
    block.add(Role.INDEXER, heads.times(size), latent ? sizes.get("query-rank") : block.hidden);
    if (latent) {
      block.add(Role.INDEXER, heads, block.hidden);
    }
  }

  Quantity keys(Quantity entries) {
    return exists() ? size.times(entries) : Quantity.ZERO;
  }

  Quantity flop(Quantity pairs, Quantity indexerCost) {
    return exists()
        ? pairs
            .times(heads)
            .times(size)
            .times(Mixer.MULTIPLY_ADD)
            .named("indexer-flop")
            .times(indexerCost)
        : Quantity.ZERO;
  }
}
