package clusterbook.site.estimates;

/** The core's test helper, for the generator's tests. */
public final class Handbook extends clusterbook.calculator.estimates.Handbook {
  private Handbook() {}
}
