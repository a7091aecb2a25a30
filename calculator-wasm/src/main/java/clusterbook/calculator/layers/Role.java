package clusterbook.calculator.layers;

/** Internal: what a weight tensor is for. A checkpoint's format has a rule for each role. */
public enum Role {
  /** With the gate of each query, where attention has one. */
  QUERY("attention", "q"),
  KEY("attention", "k"),
  VALUE("attention", "v"),
  OUTPUT("attention-output", "o"),
  /** The projections of latent attention into and out of its narrow vectors. */
  QUERY_DOWN("attention", ""),
  QUERY_UP("attention", ""),
  KV_DOWN("attention", ""),
  KEY_UP("attention", ""),
  VALUE_UP("attention", ""),
  INDEXER("indexer", ""),
  COMPRESSOR("indexer", ""),
  /** A linear attention's queries, keys and values, where one matrix gives them all. */
  STATE_QKV("state", "qkv"),
  STATE_INPUT("state", ""),
  /** The narrow projections that set a recurrence's decay and step. */
  STATE_GATE("state", ""),
  CONVOLUTION("", "f32"),
  STATE_OUTPUT("state", ""),
  FFN_GATE("dense", "up"),
  FFN_UP("dense", "up"),
  FFN_DOWN("dense", "down"),
  SHARED_GATE("shared", "up"),
  SHARED_UP("shared", "up"),
  SHARED_DOWN("shared", "down"),
  ROUTER("", "f32"),
  /** Into or out of a narrower space: that of latent experts, or of a layer's own embedding. */
  PROJECTION("dense", ""),
  /** This and the next three are one routed expert's. */
  EXPERT_GATE("experts", "up"),
  EXPERT_UP("experts", "up"),
  EXPERT_DOWN("experts", "down"),
  EXPERT_BIAS("", "f32"),
  /** A table in which a token is looked up, and by which nothing is multiplied. */
  TABLE("", "table"),
  /** The output table and the norms are the model's own, and no block lists them. */
  HEAD("head", "head"),
  VECTOR("", "f32");

  private final String group;
  private final String ggufName;

  Role(String group, String ggufName) {
    this.group = group;
    this.ggufName = ggufName;
  }

  /** Its key in a model's tensor formats; empty where only a GGUF file quantises it, or none. */
  public String group() {
    return group;
  }

  /** Its name in the rules of a GGUF mix; {@code f32} where it is never quantised. */
  public String ggufName() {
    return ggufName;
  }

  /** Whether a block has one such tensor for each of its routed experts. */
  public boolean isRouted() {
    return ordinal() >= EXPERT_GATE.ordinal() && ordinal() <= EXPERT_BIAS.ordinal();
  }
}
