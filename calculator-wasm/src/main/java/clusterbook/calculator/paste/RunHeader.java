package clusterbook.calculator.paste;

import clusterbook.calculator.paste.PastedTable.Row;
import clusterbook.calculator.text.Words;
import java.util.List;

/** Tells the header of a table of runs from the titles above it and the runs below. */
final class RunHeader {
  private RunHeader() {}

  /** The place of the table's first row: its header, or its first run where it has none. */
  static int place(List<Row> rows) {
    int header = 0;
    for (int i = 1; i < rows.size() && !isRun(rows.get(i - 1)); i++) {
      Row above = rows.get(header);
      Row row = rows.get(i);
      // A row of words below a proper header is a faulty run, and must stay to be named.
      boolean proper = filled(above) > 1 && namesCounts(above.cells());
      if ((header == i - 1 && isTitle(above))
          || (isOfWords(row) && (namesCounts(row.cells()) || !proper))
          || (isAcross(row) && !isAcross(above) && !RunCells.isNodes(above.cell(1)))) {
        header = i;
      }
    }
    return header;
  }

  static boolean isRun(Row row) {
    return RunCells.isNodes(row.cell(0)) && PastedTable.isDigit(row.cell(1), 0);
  }

  static boolean namesCounts(List<String> cells) {
    for (String cell : cells) {
      if (RunHeading.namesNodes(cell) || RunHeading.namesGpus(cell)) {
        return true;
      }
    }
    return false;
  }

  /** The two headings of a header whose words fell apart at single spaces: nodes, step time. */
  static List<String> inTwo(List<String> words) {
    int cut = 1;
    for (int i = words.size() - 1; i > 0; i--) {
      cut = namesCounts(words.subList(0, i)) ? i : cut;
    }
    return List.of(
        Words.join(words.subList(0, cut), " "), Words.join(words.subList(cut, words.size()), " "));
  }

  private static boolean isTitle(Row row) {
    return filled(row) == 1
        && !row.cell(0).isEmpty()
        && !PastedTable.isDigit(row.cell(0), 0)
        && (row.cells().size() == 1 || !namesCounts(row.cells()));
  }

  /** Beside "nodes", a heading may start with a digit, as 7B does. */
  private static boolean isOfWords(Row row) {
    boolean counts = namesCounts(row.cells());
    for (String cell : row.cells()) {
      boolean number = counts ? RunCells.isNodes(cell) : PastedTable.isDigit(cell, 0);
      if (number || (!cell.isEmpty() && RunCells.isMissing(cell))) {
        return false;
      }
    }
    return filled(row) > 1;
  }

  private static boolean isAcross(Row row) {
    return !PastedTable.isDigit(row.cell(0), 0)
        && RunCells.isNodes(row.cell(1))
        && RunCells.isNodes(row.cell(2))
        && namesCounts(row.cells().subList(0, 2));
  }

  private static int filled(Row row) {
    int filled = 0;
    for (String cell : row.cells()) {
      filled += cell.isEmpty() ? 0 : 1;
    }
    return filled;
  }
}
