package clusterbook.calculator.families;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Internal: a rule of a family, as a tree.
 *
 * @param operator an operator's sign, a function's name, or one of the constants here
 * @param value that of a {@link #CONSTANT}, or the text of a {@link #NAME} or a {@link #MEMBER}
 */
public record Expression(String operator, Object value, List<Expression> operands) {
  static final String CONSTANT = "constant";
  static final String NAME = "name";
  static final String MEMBER = ".";
  static final String INDEX = "[";
  static final String LIST = "list";

  /** Reads a rule, or throws a {@link RuleException}. */
  public static Expression parse(String text) {
    return new ExpressionReader(text).whole();
  }

  static Expression of(String operator, Expression... operands) {
    return new Expression(operator, "", Arrays.asList(operands));
  }

  /** The rules and the keys of the config that it mentions. */
  public List<String> names() {
    List<String> names = new ArrayList<>();
    if (operator.equals(NAME)) {
      names.add((String) value);
    }
    for (Expression operand : operands) {
      names.addAll(operand.names());
    }
    return names;
  }
}
