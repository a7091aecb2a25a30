package clusterbook.calculator.paste;

/**
 * The regular expressions by which quantisation configs name modules: classes, groups, choices,
 * repeats and anchors. TeaVM's own engine is large, and a pasted pattern could make it backtrack
 * without end. This one follows all matches at once, as a set of positions in the bits of a long,
 * so a name has at most 62 characters.
 */
final class NamePattern {
  private static final int DEEPEST = 8;

  private final String pattern;
  private final String name;
  private int at;
  private int depth;
  private boolean understood = true;

  /** Once no match is left, the rest of a sequence is only passed over. */
  private boolean live;

  private NamePattern(String pattern, String name) {
    this.pattern = pattern;
    this.name = name;
  }

  /** Whether a pattern is well formed, with no look-ahead, counted repeat or repeated group. */
  static boolean isUnderstood(String pattern) {
    NamePattern reading = new NamePattern(pattern, "");
    reading.choice(0);
    return reading.understood && reading.at == pattern.length();
  }

  /** Whether the pattern matches some part of the name. */
  static boolean occurs(String pattern, String name) {
    return new NamePattern(pattern, name).choice((2L << name.length()) - 1) != 0;
  }

  /** Where matches that begin at these positions can end. */
  private long choice(long from) {
    long ends = 0;
    do {
      long reached = from;
      while (at < pattern.length() && "|)".indexOf(pattern.charAt(at)) < 0) {
        reached = term(reached);
      }
      ends |= reached;
    } while (take('|'));
    return ends;
  }

  private long term(long from) {
    if (take('^')) {
      return from & 1;
    }
    if (take('$')) {
      return from & (1L << name.length());
    }
    if (take('(')) {
      understood &= (!take('?') || take(':')) && ++depth <= DEEPEST;
      long ends = understood ? choice(from) : 0;
      depth--;
      understood &= take(')');
      return take('?') ? from | ends : ends;
    }
    live = from != 0;
    long accepted = character();
    long ends = (from & accepted) << 1;
    boolean star = take('*');
    if (star || take('+')) {
      for (long last = ends; last != 0; ends |= last) {
        last = (last & accepted) << 1 & ~ends;
      }
      // A lazy repeat matches the same names.
      take('?');
      return star ? from | ends : ends;
    }
    return take('?') ? from | ends : ends;
  }

  /** The positions of the name whose character the next part of the pattern accepts. */
  private long character() {
    if (take('.')) {
      return between(' ', '~');
    }
    if (!take('[')) {
      understood &= "*+?{".indexOf(pattern.charAt(at)) < 0;
      return single();
    }
    boolean negated = take('^');
    long accepted = 0;
    while (at < pattern.length() && pattern.charAt(at) != ']') {
      if (at + 2 < pattern.length()
          && pattern.charAt(at + 1) == '-'
          && pattern.charAt(at + 2) != ']') {
        accepted |= between(pattern.charAt(at), pattern.charAt(at + 2));
        at += 3;
      } else {
        accepted |= single();
      }
    }
    understood &= take(']');
    return negated ? between(' ', '~') & ~accepted : accepted;
  }

  private long single() {
    char mark = pattern.charAt(at++);
    if (mark == '\\' && at < pattern.length()) {
      mark = pattern.charAt(at++);
      if (mark == 'd' || mark == 'w') {
        return between('0', '9') | (mark == 'w' ? between('_', 'z') : 0);
      }
      understood &= ".-_".indexOf(mark) >= 0;
    }
    return between(mark, mark);
  }

  private long between(char first, char last) {
    long positions = 0;
    for (int i = 0; live && i < name.length(); i++) {
      positions |= name.charAt(i) >= first && name.charAt(i) <= last ? 1L << i : 0;
    }
    return positions;
  }

  private boolean take(char mark) {
    boolean found = at < pattern.length() && pattern.charAt(at) == mark;
    at += found ? 1 : 0;
    return found;
  }
}
