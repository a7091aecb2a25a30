package clusterbook.calculator.layers;

/** Internal: what a weight tensor is for. A checkpoint's format has a rule for each role. */
public enum Role {
  /** With the gate of each query, where attention has one. */
  QUERY,
  KEY,
  VALUE,
  OUTPUT,
  /** The projections of latent attention into and out of its narrow vectors. */
  QUERY_DOWN,
  QUERY_UP,
  KV_DOWN,
  KEY_UP,
  VALUE_UP,
  INDEXER,
  COMPRESSOR,
  /** A linear attention's queries, keys and values, where one matrix gives them all. */
  STATE_QKV,
  STATE_INPUT,
  /** The narrow projections that set a recurrence's decay and step. */
  STATE_GATE,
  CONVOLUTION,
  STATE_OUTPUT,
  FFN_GATE,
  FFN_UP,
  FFN_DOWN,
  SHARED_GATE,
  SHARED_UP,
  SHARED_DOWN,
  ROUTER,
  /** Into or out of a narrower space: that of latent experts, or of a layer's own embedding. */
  PROJECTION,
  /** This and the next three are one routed expert's. */
  EXPERT_GATE,
  EXPERT_UP,
  EXPERT_DOWN,
  EXPERT_BIAS,
  /** A table in which a token is looked up, and by which nothing is multiplied. */
  TABLE,
  /** The output table and the norms are the model's own, and no block lists them. */
  HEAD,
  VECTOR;

  /** Whether a block has one such tensor for each of its routed experts. */
  public boolean isRouted() {
    return ordinal() >= EXPERT_GATE.ordinal() && ordinal() <= EXPERT_BIAS.ordinal();
  }
}
