package clusterbook.calculator.families;

/**
 * Internal: a rule that cannot be read. The generator reports it, in English, to a site's author.
 */
public final class RuleException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  RuleException(String message) {
    super(message);
  }
}
