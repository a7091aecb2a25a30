package clusterbook.calculator.families;

import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a rule by recursive descent. The syntax is Python's, with {@code ??} for a missing key. */
final class ExpressionReader {
  private static final int MAX_LENGTH = 1000;
  private static final int MAX_DEPTH = 30;

  /** The binary operators, from the loosest to the tightest. A longer sign precedes its prefix. */
  private static final String[][] LEVELS = {
    {"??"},
    {"or"},
    {"and"},
    {"==", "!=", "<=", ">=", "<", ">", "in"},
    {"+", "-"},
    {"*", "//", "/", "%"}
  };

  private static final int COMPARISON = 3;
  private static final List<String> UNARY = List.of("floor", "ceil", "len", "unknown");
  private static final List<String> BINARY = List.of("min", "max");
  private static final List<String> KEYWORDS = List.of("if", "else", "and", "or", "not", "in");

  private final String text;
  private int at;
  private int depth;

  ExpressionReader(String text) {
    this.text = text;
  }

  Expression whole() {
    if (text.length() > MAX_LENGTH) {
      throw new RuleException("it is longer than 1000 characters; give its parts names");
    }
    Expression expression = conditional();
    if (next() != 0) {
      throw expected("an operator");
    }
    return expression;
  }

  private Expression conditional() {
    if (++depth > MAX_DEPTH) {
      throw new RuleException("it is nested too deeply; give its parts names");
    }
    Expression result = binary(0);
    if (take("if")) {
      Expression condition = binary(0);
      need("else");
      result = Expression.of("if", condition, result, conditional());
    }
    depth--;
    return result;
  }

  private Expression binary(int level) {
    if (level == LEVELS.length) {
      return postfix();
    }
    boolean negated = level == COMPARISON && take("not");
    Expression left = binary(level + 1);
    for (String sign = takeAny(LEVELS[level]); sign != null; sign = takeAny(LEVELS[level])) {
      left = Expression.of(sign, left, binary(level + 1));
    }
    return negated ? Expression.of("not", left) : left;
  }

  private Expression postfix() {
    Expression result = atom();
    while (true) {
      if (take(".")) {
        result = new Expression(Expression.MEMBER, name(), List.of(result));
      } else if (take("[")) {
        result = Expression.of(Expression.INDEX, result, conditional());
        need("]");
      } else {
        return result;
      }
    }
  }

  private Expression atom() {
    if (take("(")) {
      Expression inner = conditional();
      need(")");
      return inner;
    } else if (take("[")) {
      return new Expression(Expression.LIST, "", items("]"));
    } else if (take("'")) {
      int end = text.indexOf('\'', at);
      if (end < 0) {
        throw expected("a closing '");
      }
      String word = text.substring(at, end);
      at = end + 1;
      return constant(word);
    } else if (isDigit(next())) {
      return constant(number());
    }
    String name = name();
    if (take("(")) {
      List<Expression> arguments = items(")");
      if (!(arguments.size() == 1 ? UNARY : BINARY).contains(name) || arguments.size() > 2) {
        throw new RuleException(
            "the functions are floor(x), ceil(x), len(x), unknown(x), min(x, y) and max(x, y)");
      }
      return new Expression(name, "", arguments);
    }
    return switch (name) {
      case "true", "false" -> constant(name.equals("true"));
      case "none" -> constant(new Missing(name));
      default -> new Expression(Expression.NAME, name, List.of());
    };
  }

  private List<Expression> items(String closing) {
    List<Expression> items = new ArrayList<>();
    do {
      items.add(conditional());
    } while (take(","));
    need(closing);
    return items;
  }

  private double number() {
    double digits = 0;
    double scale = 0;
    for (; isDigit(charAt(at)) || (scale == 0 && charAt(at) == '.'); at++) {
      digits = charAt(at) == '.' ? digits : digits * 10 + (charAt(at) - '0');
      scale = charAt(at) == '.' ? 1 : scale * 10;
    }
    return digits / Math.max(1, scale);
  }

  /** A hyphen between letters is part of a name, so a subtraction needs spaces. */
  private String name() {
    next();
    int end = at;
    while (isInName(end)) {
      end++;
    }
    String name = text.substring(at, end);
    if (name.isEmpty() || KEYWORDS.contains(name)) {
      throw expected("a name or a value");
    }
    at = end;
    return name;
  }

  private @Nullable String takeAny(String[] signs) {
    for (String sign : signs) {
      if (take(sign)) {
        return sign;
      }
    }
    return null;
  }

  private boolean take(String sign) {
    next();
    boolean found =
        text.startsWith(sign, at) && !(isLetter(sign.charAt(0)) && isInName(at + sign.length()));
    at += found ? sign.length() : 0;
    return found;
  }

  private void need(String sign) {
    if (!take(sign)) {
      throw expected("\"" + sign + "\"");
    }
  }

  /** The next character that is no space, or 0 at the end. */
  private char next() {
    while (at < text.length() && text.charAt(at) <= ' ') {
      at++;
    }
    return charAt(at);
  }

  private char charAt(int index) {
    return index < text.length() ? text.charAt(index) : 0;
  }

  private boolean isInName(int index) {
    char c = charAt(index);
    return isLetter(c) || isDigit(c) || (c == '-' && isLetter(charAt(index + 1)));
  }

  private static boolean isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private static Expression constant(Object value) {
    return new Expression(Expression.CONSTANT, value, List.of());
  }

  private RuleException expected(String what) {
    String place = at < text.length() ? "\"" + Words.excerpt(text.substring(at)) + "\"" : "its end";
    return new RuleException("expected " + what + " at " + place);
  }
}
