package clusterbook.calculator.families;

import clusterbook.calculator.json.Json;
import clusterbook.calculator.json.JsonObject;
import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Works out an {@link Expression}. A value is one of JSON's, a {@link Missing} or a {@link Scope}.
 */
record Evaluator(Scope scope) {
  /** A list is searched once for each layer, so a very long one would stall the page. */
  private static final int MAX_SEARCHED = 10_000;

  Object value(Expression expression) {
    List<Expression> operands = expression.operands();
    return switch (expression.operator()) {
      case Expression.CONSTANT -> expression.value();
      case Expression.NAME -> scope.value((String) expression.value());
      case Expression.LIST -> values(operands);
      default -> operation(expression, value(operands.get(0)));
    };
  }

  private List<Object> values(List<Expression> expressions) {
    List<Object> values = new ArrayList<>();
    for (Expression expression : expressions) {
      values.add(value(expression));
    }
    return values;
  }

  double number(Object value) {
    if (value instanceof Boolean flag) {
      return flag ? 1 : 0;
    } else if (value instanceof Number number) {
      return number.doubleValue();
    }
    throw scope.refusal(value);
  }

  private Object operation(Expression expression, Object first) {
    List<Expression> operands = expression.operands();
    Expression last = operands.get(operands.size() - 1);
    return switch (expression.operator()) {
      case "if" -> value(isTrue(first) ? operands.get(1) : last);
      case "??" -> first instanceof Missing ? orElse(first, value(last)) : first;
      case "or" -> isTrue(first) || isTrue(value(last));
      case "and" -> isTrue(first) && isTrue(value(last));
      case "not" -> !isTrue(first);
      case "==" -> same(first, value(last));
      case "!=" -> !same(first, value(last));
      case "in" -> contains(value(last), first);
      case Expression.MEMBER -> member(first, (String) expression.value());
      case Expression.INDEX -> item(first, number(value(last)));
      case "len" -> length(first);
      case "unknown" ->
          throw scope.unknown(first instanceof String word ? word : Json.write(first));
      default ->
          arithmetic(expression.operator(), first, operands.size() > 1 ? value(last) : first);
    };
  }

  /** Of several spellings that are all absent, a message names the first. */
  private static Object orElse(Object missing, Object other) {
    return other instanceof Missing ? missing : other;
  }

  private Object arithmetic(String operator, Object first, Object second) {
    // A comparison with what is missing would pass for false, so it is refused at once.
    boolean compares = "<=>=".contains(operator);
    if (!compares && (first instanceof Missing || second instanceof Missing)) {
      return first instanceof Missing ? first : second;
    }
    double a = number(first);
    double b = number(second);
    if (b == 0 && "//%".contains(operator)) {
      throw scope.badValue();
    }
    return switch (operator) {
      case "<" -> a < b;
      case "<=" -> a <= b;
      case ">" -> a > b;
      case ">=" -> a >= b;
      case "+" -> a + b;
      case "-" -> a - b;
      case "*" -> a * b;
      case "/" -> a / b;
      case "//" -> Math.floor(a / b);
      case "%" -> a - b * Math.floor(a / b);
      case "min" -> Math.min(a, b);
      case "max" -> Math.max(a, b);
      case "floor" -> Math.floor(a);
      default -> Math.ceil(a);
    };
  }

  private boolean isTrue(Object value) {
    if (value instanceof List<?> list) {
      return !list.isEmpty();
    }
    return value instanceof Map<?, ?> || (!(value instanceof Missing) && number(value) != 0);
  }

  private boolean same(Object a, @Nullable Object b) {
    if (a instanceof Missing || b instanceof Missing) {
      return a instanceof Missing && b instanceof Missing;
    }
    return a.equals(b);
  }

  /** Some configs list their layers' numbers in one text, between commas. */
  private boolean contains(Object within, Object value) {
    if (within instanceof Missing) {
      return false;
    } else if (within instanceof String text && text.length() <= MAX_SEARCHED) {
      return Words.split(text, ',').contains(value instanceof String ? value : Json.write(value));
    } else if (within instanceof List<?> list && list.size() <= MAX_SEARCHED) {
      return list.contains(value);
    }
    throw scope.badValue();
  }

  private Object member(Object owner, String name) {
    if (owner instanceof Scope other) {
      return other.value(name);
    } else if (!(owner instanceof Missing || owner instanceof Map<?, ?>)) {
      throw scope.badValue();
    }
    Object value = JsonObject.of(owner).get(name);
    if (value == null) {
      return new Missing(name);
    }
    scope.blame(name);
    return value;
  }

  /** A single number stands for every layer, and an object's keys may be padded with zeros. */
  private Object item(Object owner, double index) {
    if (owner instanceof Map<?, ?> map) {
      String key = Json.write(index);
      for (int zeros = 0; zeros < 3 && map.get(key) == null; zeros++) {
        key = "0" + key;
      }
      return member(owner, key);
    } else if (!(owner instanceof List<?> || owner instanceof String)) {
      return owner;
    }
    double length = number(length(owner));
    if (length > 0 && !(index >= 0 && index < length)) {
      throw scope.badValue();
    }
    int at = (int) index;
    Object item = null;
    if (length > 0) {
      item = owner instanceof List<?> list ? list.get(at) : ((String) owner).substring(at, at + 1);
    }
    return item == null ? new Missing(scope.lastKey()) : item;
  }

  private Object length(Object value) {
    if (value instanceof String text) {
      return (double) text.length();
    } else if (value instanceof List<?> list) {
      return (double) list.size();
    } else if (value instanceof Missing) {
      return value;
    }
    throw scope.badValue();
  }
}
