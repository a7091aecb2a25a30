package clusterbook.calculator.paste;

import clusterbook.calculator.paste.PastedTable.Row;
import clusterbook.calculator.text.Message;
import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the counts of nodes or GPUs in a table of runs, and the columns beside them. The counts go
 * down a column, or along the header.
 */
final class RunLayout {
  private static final double MOST_NODES = 1e6;

  /** A whole NVL72 rack. */
  private static final double MOST_GPUS_PER_NODE = 72;

  private final List<RunColumn> columns = new ArrayList<>();
  private final List<Message> errors = new ArrayList<>();
  private boolean countsGpus;
  private double gpusPerNode;

  RunLayout(List<Row> rows) {
    if (rows.isEmpty()) {
      return;
    }
    Row first = rows.get(0);
    boolean headed = !PastedTable.isDigit(first.cell(0), first.cell(0).startsWith("-") ? 1 : 0);
    List<Row> body = new ArrayList<>();
    for (Row row : rows.subList(headed ? 1 : 0, rows.size())) {
      if (row.cells().size() > first.cells().size()) {
        error(row.line(), "cells", row.cells().size(), first.cells().size());
      } else {
        body.add(row);
      }
    }
    if (body.isEmpty()) {
      return;
    }
    if (headed && RunCells.isNodes(first.cell(1)) && !RunCells.isNodes(body.get(0).cell(0))) {
      readAcross(first, body);
    } else {
      readDown(headed ? first : new Row(0, List.of()), body, first.cells().size());
    }
  }

  List<RunColumn> columns() {
    return columns;
  }

  boolean countsGpus() {
    return countsGpus;
  }

  /** Zero unless the table counts both. */
  double gpusPerNode() {
    return gpusPerNode;
  }

  /** In the order of their lines. */
  List<Message> errors() {
    return errors;
  }

  void error(int line, String kind, Object... arguments) {
    int at = errors.size();
    while (at > 0 && (Integer) errors.get(at - 1).arguments().get(0) > line) {
      at--;
    }
    errors.add(
        at, Message.of("error.runs-line", line, Message.of("error.runs-" + kind, arguments)));
  }

  private void readAcross(Row header, List<Row> body) {
    countsGpus = RunHeading.namesGpus(header.cell(0) + " " + header.cell(1));
    for (Row row : body) {
      columns.add(new RunColumn(columns.size() + 2, row.cell(0), new ArrayList<>()));
    }
    for (int column = 1; column < header.cells().size(); column++) {
      if (PastedTable.isDigit(header.cell(column), 0)) {
        double count = count(header, column);
        for (int i = 0; i < body.size(); i++) {
          add(columns.get(i), body.get(i), "", count, column);
        }
      }
    }
  }

  private void readDown(Row header, List<Row> body, int width) {
    int nodes = -1;
    int gpus = -1;
    for (int column = width - 1; column >= 0; column--) {
      String heading = header.cell(column);
      String first = body.get(0).cell(column);
      if (RunCells.isNodes(first) && (column == 0 || isBare(heading))) {
        nodes = RunHeading.namesNodes(heading) || RunHeading.namesNodes(first) ? column : nodes;
        gpus = RunHeading.namesGpus(heading) || RunHeading.namesGpus(first) ? column : gpus;
      }
    }
    // A last column such as "two nodes" is a series, unless measurements stand before it.
    boolean measured = false;
    for (int column = 0; column < width - 1; column++) {
      measured |= isMeasured(header.cell(column));
    }
    nodes = nodes < width - 1 || measured ? nodes : -1;
    if (nodes >= 0 && gpus >= 0) {
      countsGpus = usesPartOfANode(body, nodes, gpus);
      // Numbers that no node could hold are a series, as under the headings "CPU" and "GPU".
      gpus = gpusPerNode > 0 ? gpus : -1;
    } else {
      countsGpus = gpus >= 0 && (gpus < width - 1 || measured);
      gpus = width > 2 || countsGpus ? gpus : -1;
    }
    int counts = countsGpus ? gpus : Math.max(nodes, 0);
    countsGpus |= RunHeading.namesGpus(header.cell(counts));
    List<Integer> labels = new ArrayList<>();
    for (int column = 0; column < width; column++) {
      String heading = header.cell(column);
      if (column == counts || column == nodes || column == gpus) {
        continue;
      }
      if (column > counts || isMeasured(heading)) {
        columns.add(new RunColumn(column + 1, heading, new ArrayList<>()));
      } else {
        labels.add(column);
      }
    }
    for (Row row : body) {
      double count = count(row, counts);
      for (RunColumn column : columns) {
        add(column, row, label(row, labels), count, column.number() - 1);
      }
    }
  }

  private static boolean isMeasured(String heading) {
    RunHeading kind = RunHeading.of(heading);
    return kind != RunHeading.UNKNOWN && kind != RunHeading.OTHER;
  }

  /** "GPUs" heads a count, while "GPU 1" or "H100 GPU" heads a series. */
  private static boolean isBare(String heading) {
    for (int at = 0; at < heading.length(); at++) {
      if (PastedTable.isDigit(heading, at)) {
        return false;
      }
    }
    return true;
  }

  /** Only the GPUs tell such runs apart. It also notes how many a whole node has. */
  private boolean usesPartOfANode(List<Row> body, int nodes, int gpus) {
    double fewest = Double.POSITIVE_INFINITY;
    for (Row row : body) {
      double each = RunCells.nodes(row.cell(gpus)) / RunCells.nodes(row.cell(nodes));
      if (each > MOST_GPUS_PER_NODE) {
        gpusPerNode = 0;
        return false;
      }
      if (each >= 1 && each % 1 == 0) {
        fewest = Math.min(fewest, each);
        gpusPerNode = Math.max(gpusPerNode, each);
      }
    }
    return fewest < gpusPerNode;
  }

  /** The words before the count name a row's series; numbers there change from run to run. */
  private static String label(Row row, List<Integer> labels) {
    List<String> words = new ArrayList<>();
    for (int column : labels) {
      if (!RunCells.isNodes(row.cell(column))) {
        words.add(row.cell(column));
      }
    }
    return Words.join(words, " ");
  }

  private double count(Row row, int column) {
    double count = RunCells.nodes(row.cell(column));
    if (count >= 1 && count <= MOST_NODES && count % 1 == 0) {
      return count;
    }
    error(row.line(), countsGpus ? "gpus" : "nodes", Words.excerpt(row.cell(column)), MOST_NODES);
    return 0;
  }

  private static void add(RunColumn column, Row row, String label, double count, int at) {
    if (!RunCells.isMissing(row.cell(at))) {
      column.cells().add(new RunColumn.Cell(row.line(), label, count, row.cell(at)));
    }
  }
}
