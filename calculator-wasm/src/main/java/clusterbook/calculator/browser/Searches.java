package clusterbook.calculator.browser;

import clusterbook.calculator.calculators.Calculator;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.result.Result;
import clusterbook.calculator.result.SlowAnswer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The latest plans, finished or not. The script advances one between the reader's keystrokes, and
 * asks for its result once it is done; one that it abandons is soon forgotten.
 */
final class Searches {
  private static final int KEPT = 8;

  private record Entry(
      int id, Calculator calculator, Map<String, String> chosen, SlowAnswer search) {}

  private final List<Entry> entries = new ArrayList<>();
  private int lastId;
  private int waiting;

  /**
   * The result, or null where {@code mayWait} and a search has steps left: see {@link #waiting}. A
   * {@code bare} one may lack its working.
   */
  @Nullable Result run(Calculator calculator, Request request, boolean bare, boolean mayWait) {
    Map<String, String> chosen = request.chosen();
    Entry found = null;
    for (Entry entry : entries) {
      found =
          entry.calculator().name().equals(calculator.name()) && entry.chosen().equals(chosen)
              ? entry
              : found;
    }
    if (found == null) {
      SlowAnswer search = calculator.start(request);
      if (search == null) {
        return calculator.answer(bare ? request.withoutWorking() : request);
      }
      found = new Entry(++lastId, calculator, chosen, search);
      entries.add(found);
      if (entries.size() > KEPT) {
        entries.remove(0);
      }
    }
    waiting = found.id();
    return mayWait && !found.search().isDone().getAsBoolean()
        ? null
        : found.search().result().get();
  }

  /** The id of the search that {@link #run} last left unfinished. */
  int waiting() {
    return waiting;
  }

  /** Does one step of a search, and tells whether any are left. */
  boolean advance(int id) {
    for (Entry entry : entries) {
      if (entry.id() == id) {
        return entry.search().step().getAsBoolean();
      }
    }
    return false;
  }
}
