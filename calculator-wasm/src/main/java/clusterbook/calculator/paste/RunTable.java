package clusterbook.calculator.paste;

import clusterbook.calculator.paste.RunColumn.Cell;
import clusterbook.calculator.quantity.Decimal;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.text.Message;
import clusterbook.calculator.text.QuantityReader;
import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A pasted table of measured runs: which of its columns are series, and what their numbers are. */
public final class RunTable {
  private static final double LEAST_THROUGHPUT = 1e-9;
  private static final double MOST_THROUGHPUT = 1e18;
  private static final int MOST_ERRORS = 20;

  /** A reading whose steps are this many times the other's is not the one meant. */
  private static final double IMPLAUSIBLE = 30;

  /** One model or set-up, with at least one run, from the fewest nodes to the most. */
  public record Series(String name, List<Run> runs) {}

  /**
   * One measurement and the line that gives it.
   *
   * @param nodes the count of GPUs where the table {@link #countsGpus}
   * @param throughput the number as the table has it, which {@link #values} describes
   */
  public record Run(int line, Quantity nodes, Quantity throughput) {}

  private final RunLayout layout;
  private final List<RunColumn> numeric = new ArrayList<>();
  private final List<RunColumn> chosen = new ArrayList<>();
  private final List<Message> remarks = new ArrayList<>();
  private final RunValues values;
  private RunHeading kind = RunHeading.OTHER;

  public RunTable(String text) {
    this(text, 0, null);
  }

  /**
   * Internal: with the reader's choices.
   *
   * @param column the place of the one column to read, from 1, or 0 for the best by their headings
   * @param values what its numbers are, or null for what its heading says
   */
  public RunTable(String text, int column, @Nullable RunValues values) {
    PastedTable table = new PastedTable(text);
    layout = new RunLayout(table.rows());
    for (RunColumn each : layout.columns()) {
      if (each.holdsNumbers() || layout.columns().size() == 1) {
        numeric.add(each);
      }
    }
    choose(column, values);
    if (chosen.isEmpty()) {
      choose(column, null);
    }
    this.values = values == null ? kind.holds() : values;
    if (table.lastTitleLine() > 0) {
      remarks.add(Message.of("note.runs-title", table.lastTitleLine()));
    }
    if (chosen.size() > 1) {
      remarks.add(Message.of("note.runs-columns", chosen.size()));
    }
    if (chosen.size() < numeric.size()) {
      remarks.add(Message.of("note.runs-unused", columnsOtherThanChosen()));
    }
  }

  /**
   * The better reading: what the marks allow, else what makes sense of the series, else a point.
   */
  public boolean hasDecimalComma() {
    return needsMark(true) || (!needsMark(false) && isImplausible(false));
  }

  /**
   * Whether the text leaves its decimal mark open, as 1.900 and 3.700 do. A form then takes the
   * page's. A cell such as 1,5 settles it, and so does a series that only one reading makes sense
   * of: 980, 1.900, 3.700.
   */
  public boolean hasTwoReadings() {
    boolean differ = false;
    for (RunColumn column : chosen) {
      for (Cell cell : column.cells()) {
        differ |= QuantityReader.isAmbiguous(cell.text());
      }
    }
    return differ
        && !(needsMark(true) || needsMark(false) || isImplausible(true) || isImplausible(false));
  }

  /** The place of the column that is read, from 1; 0 where there are several, or none. */
  public int column() {
    return chosen.size() == 1 ? chosen.get(0).number() : 0;
  }

  /** The heading of that column. It is empty where series carry theirs, or where none is needed. */
  public String heading() {
    if (chosen.size() != 1) {
      return "";
    }
    return numeric.size() > 1 ? chosen.get(0).name() : chosen.get(0).heading();
  }

  public RunValues values() {
    return values;
  }

  /** Whether the table itself says what its numbers are. */
  public boolean namesItsValues() {
    return kind != RunHeading.UNKNOWN;
  }

  public boolean countsGpus() {
    return layout.countsGpus();
  }

  /** Zero unless the table counts both nodes and GPUs. */
  public double gpusPerNode() {
    return layout.gpusPerNode();
  }

  /** The series, which are whole only where there are no {@link #errors}. */
  public List<Series> read(boolean decimalComma) {
    Map<String, Series> series = new LinkedHashMap<>();
    boolean explained = false;
    for (RunColumn column : chosen) {
      for (Cell cell : column.cells()) {
        Quantity value = value(cell.text(), column, decimalComma);
        if (!(value.value() >= LEAST_THROUGHPUT && value.value() <= MOST_THROUGHPUT)) {
          String what = values == RunValues.TIME ? "time" : "throughput";
          layout.error(cell.line(), what, Words.excerpt(cell.text()));
          continue;
        }
        if (!explained && QuantityReader.isAmbiguous(cell.text())) {
          explained = true;
          remarks.add(0, readAs(cell.text(), value));
        }
        String name = (cell.label() + (chosen.size() > 1 ? " " + column.name() : "")).trim();
        Series own = series.getOrDefault(name, new Series(name, new ArrayList<>()));
        series.put(name, own);
        Quantity count = Quantity.of(cell.count()).named(countsGpus() ? "gpus" : "nodes");
        insert(new Run(cell.line(), count, value), own.runs);
      }
    }
    if (series.isEmpty() && layout.errors().isEmpty()) {
      layout
          .errors()
          .add(
              chosen.isEmpty() && !numeric.isEmpty()
                  ? Message.of("error.runs-column", columnsOtherThanChosen())
                  : Message.of("error.runs-empty"));
    }
    return new ArrayList<>(series.values());
  }

  /** In the order of their lines. */
  public List<Message> errors() {
    return layout.errors().subList(0, Math.min(layout.errors().size(), MOST_ERRORS));
  }

  /** Notes on how the table was read, where it could be read otherwise. */
  public List<Message> remarks() {
    return remarks;
  }

  /** Takes every column of the best kind, among those that the reader's choices leave. */
  private void choose(int column, @Nullable RunValues wanted) {
    for (int i = 0; i < numeric.size(); i++) {
      RunColumn each = numeric.get(i);
      RunHeading own = each.kind(numeric.subList(0, i));
      boolean allowed =
          (column == 0 || column == each.number()) && (wanted == null || wanted == own.holds());
      if (allowed && own.compareTo(kind) < 0) {
        chosen.clear();
        kind = own;
      }
      if (allowed && own == kind) {
        chosen.add(each);
      }
    }
  }

  private String columnsOtherThanChosen() {
    List<String> names = new ArrayList<>();
    int next = 0;
    for (RunColumn column : numeric) {
      if (next < chosen.size() && chosen.get(next).number() == column.number()) {
        next++;
      } else {
        String heading = Words.excerpt(column.heading());
        names.add(column.number() + (heading.isEmpty() ? "" : " (" + heading + ")"));
      }
    }
    return Words.join(names, ", ");
  }

  /**
   * A time is in seconds where its cell or its heading has a unit, and a plain number otherwise.
   */
  private Quantity value(String text, RunColumn column, boolean decimalComma) {
    double number = RunCells.throughput(text, decimalComma);
    if (values != RunValues.TIME) {
      String name = values == RunValues.THROUGHPUT ? "throughput" : "run-" + values.key();
      return Quantity.of(number, Measure.NUMBER).named(name);
    }
    double seconds = RunCells.seconds(text, decimalComma);
    // In a time, a letter after the number is a unit and never a scale: 5m is not five million.
    if (Double.isNaN(seconds) && PastedTable.isDigit(text, text.length() - 1)) {
      seconds = number * RunHeading.secondsInUnit(column.heading());
      if (Double.isNaN(seconds) && !column.hasTimeUnits()) {
        return Quantity.of(number, Measure.NUMBER).named("run-time");
      }
    }
    return Quantity.of(seconds, Measure.TIME).named("run-time");
  }

  private static Message readAs(String text, Quantity value) {
    // Written with a thousands mark, a whole number would only repeat the question.
    boolean whole = value.value() % 1 == 0 && value.measure() == Measure.NUMBER;
    Object reading = whole ? Decimal.plain(value.value()) : value.rounded(Decimal.MAX_DIGITS);
    return Message.of("note.runs-read-as", Words.excerpt(text), reading);
  }

  /** Columns that are not read count too: a speed-up of 1,94 settles it. */
  private boolean needsMark(boolean comma) {
    for (RunColumn column : numeric) {
      for (Cell cell : column.cells()) {
        if (RunCells.needsMark(cell.text(), comma)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isImplausible(boolean decimalComma) {
    for (RunColumn column : chosen) {
      if (column.largestJump(decimalComma) > IMPLAUSIBLE * column.largestJump(!decimalComma)) {
        return true;
      }
    }
    return false;
  }

  private void insert(Run run, List<Run> runs) {
    int at = 0;
    while (at < runs.size() && run.nodes.exceeds(runs.get(at).nodes)) {
      at++;
    }
    if (at < runs.size() && run.nodes.value() > 0 && !runs.get(at).nodes.exceeds(run.nodes)) {
      layout.error(
          run.line, countsGpus() ? "repeated-gpus" : "repeated", run.nodes, runs.get(at).line);
    }
    runs.add(at, run);
  }
}
