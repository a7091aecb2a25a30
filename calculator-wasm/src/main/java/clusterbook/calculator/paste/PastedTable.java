package clusterbook.calculator.paste;

import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.List;

/** Cuts a table into cells, as spreadsheets, Markdown and terminals write it. */
final class PastedTable {
  /** The cells of one line, without quotes and emphasis. */
  record Row(int line, List<String> cells) {
    String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }
  }

  private record Line(int number, String text) {}

  private final List<Row> rows = new ArrayList<>();
  private final int lastTitleLine;

  PastedTable(String text) {
    List<Line> lines = lines(text);
    String separator = separator(fromHeader(lines));
    boolean begun = false;
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      Row row = new Row(line.number, cells(withoutHash(line, separator), separator));
      boolean lastComment = i + 1 < lines.size() && !isComment(lines.get(i + 1));
      if (!isComment(line) || (!begun && lastComment && isHashedHeader(row, separator))) {
        rows.add(row);
        begun |= RunHeader.isRun(row);
      }
    }
    int header = RunHeader.place(rows);
    lastTitleLine = header > 0 ? rows.get(header - 1).line : 0;
    for (int i = 0; i < header; i++) {
      rows.remove(0);
    }
    int width = 0;
    for (int i = 1; i < rows.size(); i++) {
      List<String> cells = rows.get(i).cells;
      while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
        cells.remove(cells.size() - 1);
      }
      width = Math.max(width, cells.size());
    }
    if (separator.equals(" ") && width == 2 && RunHeader.isRun(rows.get(1))) {
      Row first = rows.get(0);
      if (first.cells.size() > 2 && !isDigit(first.cell(0), 0)) {
        rows.set(0, new Row(first.line, RunHeader.inTwo(first.cells)));
      }
    }
  }

  /** The header, if there is one, and the rows below it. */
  List<Row> rows() {
    return rows;
  }

  /** Zero where no title stands above the table. */
  int lastTitleLine() {
    return lastTitleLine;
  }

  /** A spreadsheet's error, such as {@code #REF!}, starts a faulty run and not a comment. */
  private static boolean isComment(Line line) {
    String text = Words.plain(line.text);
    int mark = Math.max(text.indexOf('!'), text.indexOf('?'));
    boolean error = text.startsWith("#N/A") || (mark > 0 && text.lastIndexOf(' ', mark) < 0);
    return text.startsWith("#") && !error;
  }

  /** As in {@code # Nodes,Time}. Between spaces any comment has cells, so the first must fit. */
  private static boolean isHashedHeader(Row row, String separator) {
    return row.cells.size() > 1
        && !isDigit(row.cell(0), 0)
        && RunHeader.namesCounts(separator.equals(" ") ? row.cells.subList(0, 1) : row.cells);
  }

  /** Between spaces, the "# of" of "# of nodes" would be cells of its own. */
  private static String withoutHash(Line line, String separator) {
    if (!isComment(line) || separator.charAt(0) != ' ') {
      return line.text;
    }
    String rest = Words.plain(line.text).substring(1).trim();
    return rest.startsWith("of ") ? rest.substring(3) : rest;
  }

  /** Titles and comments have no say in the separator. */
  private static List<Line> fromHeader(List<Line> lines) {
    List<Line> table = new ArrayList<>();
    boolean begun = false;
    for (Line line : lines) {
      if (!begun && isDigit(Words.plain(line.text.replace('|', ' ').replace('"', ' ')), 0)) {
        begun = true;
        while (table.size() > 1) {
          table.remove(0);
        }
      }
      if (!isComment(line)) {
        table.add(line);
      }
    }
    return table;
  }

  static boolean isDigit(String text, int at) {
    return at >= 0 && at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
  }

  /** The lines that hold cells. A table on one line, as in a flag, has semicolons between rows. */
  private static List<Line> lines(String text) {
    String whole = text.trim();
    int semicolon = whole.indexOf(';');
    boolean oneLine =
        whole.indexOf('\n') < 0
            && semicolon > 0
            && holdsTwoCells(whole.substring(0, semicolon).trim());
    String rest = (oneLine ? text.replace(';', '\n') : text) + "\n";
    List<Line> lines = new ArrayList<>();
    int start = 0;
    for (int number = 1; start < rest.length(); number++) {
      String line = rest.substring(start, rest.indexOf('\n', start));
      start += line.length() + 1;
      if (hasContent(Words.plain(line))) {
        lines.add(new Line(number, line.replace('\u3000', ' ').replace('｜', '|')));
      }
    }
    return lines;
  }

  private static boolean holdsTwoCells(String text) {
    return text.indexOf(' ') > 0 || text.indexOf(',') > 0;
  }

  /** Rules, code fences and a spreadsheet's {@code sep=} line have none. */
  private static boolean hasContent(String line) {
    if (line.startsWith("```") || line.startsWith("sep=")) {
      return false;
    }
    for (char c : line.toCharArray()) {
      if ("|-+=:,; ".indexOf(c) < 0) {
        return true;
      }
    }
    return false;
  }

  /** The first separator that most lines have. */
  private static String separator(List<Line> lines) {
    boolean commasInNumbers = false;
    boolean aligned = true;
    for (Line line : lines) {
      commasInNumbers |= hasCommaInSecondNumber(line.text.trim());
      aligned &=
          cells(line.text, "  ").size() == Math.max(2, cells(lines.get(0).text, "  ").size());
    }
    for (String separator : List.of("|", "\t", ";", ", ", ",")) {
      int having = 0;
      for (Line line : lines) {
        having += line.text.contains(separator) ? 1 : 0;
      }
      if (2 * having > lines.size() && !(commasInNumbers && separator.equals(","))) {
        return separator;
      }
    }
    return aligned ? "  " : " ";
  }

  /** As in {@code 2 7,850}, where a space and not the comma parts the cells. */
  private static boolean hasCommaInSecondNumber(String line) {
    int comma = line.indexOf(',');
    return isDigit(line, 0)
        && line.lastIndexOf(' ', comma) > 0
        && isDigit(line, comma - 1)
        && isDigit(line, comma + 1);
  }

  private static List<String> cells(String line, String separator) {
    boolean spaces = separator.charAt(0) == ' ';
    String text = spaces ? line.replace('\t', ' ').trim() : line;
    if (separator.equals("|")) {
      text = text.trim();
      text = text.substring(text.startsWith("|") ? 1 : 0);
    }
    // A header may lack the space that follows the commas of its rows.
    String mark = separator.equals(", ") && !text.contains(separator) ? "," : separator;
    List<String> cells = new ArrayList<>();
    StringBuilder cell = new StringBuilder();
    boolean quoted = false;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '"') {
        quoted = !quoted;
      } else if (!quoted && text.startsWith(mark, at)) {
        add(cell, cells, spaces);
        at += mark.length() - 1;
      } else if (c != '*' && c != '`') {
        cell.append(c);
      }
    }
    add(cell, cells, spaces);
    return separator.equals(" ") ? withUnits(cells) : cells;
  }

  private static void add(StringBuilder cell, List<String> cells, boolean spaces) {
    String plain = Words.plain(cell.toString());
    // A name keeps its own letters, which would lose the long vowel of ノード.
    String text = isDigit(plain, 0) || RunCells.isMissing(plain) ? plain : cell.toString().trim();
    cell.setLength(0);
    if (!spaces || !text.isEmpty()) {
      cells.add(text);
    }
  }

  /** Between single spaces, a word after a number is its unit: {@code 2 nodes 7850 samples/s}. */
  private static List<String> withUnits(List<String> words) {
    List<String> cells = new ArrayList<>();
    for (String word : words) {
      int last = cells.size() - 1;
      boolean afterNumber =
          last >= 0
              && isDigit(cells.get(last), cells.get(last).length() - 1)
              && isDigit(cells.get(last), 0);
      boolean bracketed = last >= 0 && "([".indexOf(word.charAt(0)) >= 0;
      if (bracketed || (afterNumber && word.charAt(0) >= 'A' && !RunCells.isMissing(word))) {
        cells.set(last, cells.get(last) + " " + word);
      } else {
        cells.add(word);
      }
    }
    return cells;
  }
}
