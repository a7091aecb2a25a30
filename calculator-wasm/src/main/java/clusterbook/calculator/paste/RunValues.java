package clusterbook.calculator.paste;

/** Internal: what the numbers in a column of measured runs are. */
public enum RunValues {
  THROUGHPUT("throughput"),
  PER_GPU("per-gpu"),
  PER_NODE("per-node"),
  TIME("time");

  private final String key;

  RunValues(String key) {
    this.key = key;
  }

  /** The word that an input takes. */
  public String key() {
    return key;
  }
}
