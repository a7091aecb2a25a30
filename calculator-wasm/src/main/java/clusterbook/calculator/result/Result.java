package clusterbook.calculator.result;

import clusterbook.calculator.inputs.InputValue;
import clusterbook.calculator.launch.Launch;
import clusterbook.calculator.launch.Launcher;
import clusterbook.calculator.text.Message;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a calculator answers, in no language yet.
 *
 * @param values the inputs used, defaults too; run again, they give the same figures
 * @param chosen the inputs that the reader chose, in flag notation; they alone give this result
 * @param summary the answer in one sentence
 * @param charts the main one first
 * @param tables the main one first
 */
public record Result(
    String calculator,
    Map<String, InputValue> values,
    Map<String, String> chosen,
    List<Figure> figures,
    List<Verdict> verdicts,
    Message summary,
    List<Message> notes,
    List<Chart> charts,
    List<Link> links,
    List<Table> tables,
    @Nullable Launcher launcher) {
  /** A result whose every input counts as chosen. */
  public Result(
      String calculator,
      Map<String, InputValue> values,
      List<Figure> figures,
      List<Verdict> verdicts,
      Message summary,
      List<Message> notes,
      List<Chart> charts,
      List<Link> links,
      List<Table> tables,
      @Nullable Launcher launcher) {
    this(
        calculator,
        values,
        texts(values),
        figures,
        verdicts,
        summary,
        notes,
        charts,
        links,
        tables,
        launcher);
  }

  /** The launch settings, written anew at each call, if the calculator has any. */
  public @Nullable Launch launch() {
    return launcher == null ? null : Launch.of(launcher);
  }

  /** The first of the charts that is a breakdown. */
  public @Nullable Breakdown breakdown() {
    for (Chart chart : charts) {
      if (chart instanceof Breakdown breakdown) {
        return breakdown;
      }
    }
    return null;
  }

  /** The inputs used, in flag notation. */
  public Map<String, String> inputs() {
    return texts(values);
  }

  private static Map<String, String> texts(Map<String, InputValue> values) {
    Map<String, String> inputs = new LinkedHashMap<>();
    for (Map.Entry<String, InputValue> entry : values.entrySet()) {
      inputs.put(entry.getKey(), entry.getValue().text());
    }
    return inputs;
  }

  public @Nullable Figure figure(String name) {
    for (Figure figure : figures) {
      if (figure.name().equals(name)) {
        return figure;
      }
    }
    return null;
  }

  public @Nullable Verdict verdict(String name) {
    for (Verdict verdict : verdicts) {
      if (verdict.name().equals(name)) {
        return verdict;
      }
    }
    return null;
  }
}
