package clusterbook.calculator.paste;

import java.util.List;

/**
 * The cells under one heading; in a table that lies on its side, those of one row.
 *
 * @param number its place in the table, from 1
 */
record RunColumn(int number, String heading, List<Cell> cells) {
  /** How far a rounded speed-up or efficiency may lie from the exact one. */
  private static final double ROUNDING = 0.03;

  /**
   * One run's cell.
   *
   * @param label the words that stand before its count of nodes or GPUs
   */
  record Cell(int line, String label, double count, String text) {}

  String name() {
    return heading.isEmpty() ? "#" + number : heading;
  }

  boolean holdsNumbers() {
    for (Cell cell : cells) {
      if (PastedTable.isDigit(cell.text, cell.text.startsWith("%") ? 1 : 0)) {
        return true;
      }
    }
    return false;
  }

  /** Beside cells that have one, a time without a unit could be in any. */
  boolean hasTimeUnits() {
    for (Cell cell : cells) {
      if (cell.text.indexOf(':') > 0 || !PastedTable.isDigit(cell.text, cell.text.length() - 1)) {
        return true;
      }
    }
    return false;
  }

  /** What the heading says, or else the cells, beside the columns that stand before it. */
  RunHeading kind(List<RunColumn> before) {
    RunHeading kind = RunHeading.of(heading);
    if (kind != RunHeading.UNKNOWN || cells.isEmpty()) {
      return kind;
    }
    String first = cells.get(0).text;
    if (RunCells.seconds(first, RunCells.needsMark(first, true)) > 0) {
      return RunHeading.TIME;
    }
    if (first.indexOf('%') >= 0) {
      return RunHeading.EFFICIENCY;
    }
    if (first.indexOf('/') > 0 && RunHeading.of(first) != RunHeading.UNKNOWN) {
      // A unit in the cells tells a rate for each GPU, but does not rank a series above its
      // fellows.
      kind = RunHeading.of(first);
      return kind == RunHeading.THROUGHPUT ? RunHeading.UNKNOWN : kind;
    }
    for (RunColumn other : heading.isEmpty() ? before : List.<RunColumn>of()) {
      double speedUp = Math.max(other.growth(), 1 / other.growth());
      double counts = cells.get(cells.size() - 1).count / cells.get(0).count;
      if (value(0) == 1 && isNear(growth(), speedUp)) {
        return RunHeading.SPEED_UP;
      }
      if ((value(0) == 1 || value(0) == 100) && isNear(growth(), speedUp / counts)) {
        return RunHeading.EFFICIENCY;
      }
    }
    return kind;
  }

  /**
   * The largest step between neighbouring runs, beyond what their counts explain. A wrong decimal
   * mark makes one of about a thousand.
   */
  double largestJump(boolean decimalComma) {
    double largest = 1;
    for (int i = 1; i < cells.size(); i++) {
      Cell one = cells.get(i - 1);
      Cell next = cells.get(i);
      double step =
          RunCells.value(next.text, decimalComma) / RunCells.value(one.text, decimalComma);
      double counts = next.count / one.count;
      double jump = Math.max(step, 1 / step) / Math.max(counts, 1 / counts);
      largest = one.label.equals(next.label) && jump > largest ? jump : largest;
    }
    return largest;
  }

  /** The last value over the first. */
  private double growth() {
    return cells.size() < 2 ? Double.NaN : value(cells.size() - 1) / value(0);
  }

  private double value(int row) {
    String text = cells.get(row).text;
    return RunCells.value(text, RunCells.needsMark(text, true));
  }

  private static boolean isNear(double value, double exact) {
    return Math.abs(value / exact - 1) < ROUNDING;
  }
}
