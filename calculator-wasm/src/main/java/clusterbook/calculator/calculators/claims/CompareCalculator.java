package clusterbook.calculator.calculators.claims;

import clusterbook.calculator.calculators.Calculator;
import clusterbook.calculator.calculators.CollectiveCalculator;
import clusterbook.calculator.calculators.HardwareInputs;
import clusterbook.calculator.calculators.InferenceCalculator;
import clusterbook.calculator.calculators.ModelInputs;
import clusterbook.calculator.calculators.ResultBuilder;
import clusterbook.calculator.calculators.TrainingCalculator;
import clusterbook.calculator.calculators.WorkloadCalculator;
import clusterbook.calculator.catalog.Catalog;
import clusterbook.calculator.inputs.Group;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.inputs.InputValue;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.result.Link;
import clusterbook.calculator.result.Result;
import clusterbook.calculator.result.Table;
import clusterbook.calculator.result.Verdict;
import clusterbook.calculator.text.Message;
import clusterbook.calculator.text.Notation;
import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Two to four set-ups on one workload, side by side. */
public final class CompareCalculator extends WorkloadCalculator {
  private static final String MEMORY = "memory-per-gpu";

  /** For each workload, the figure that says which is faster, then the one for cheaper. */
  private static final List<String> SERVING =
      Words.split(
          "output-tokens-per-second cost-per-million-tokens cost-per-hour ttft tpot request-time"
              + " max-concurrency memory-per-gpu",
          ' ');

  private static final List<String> TRAINING =
      Words.split(
          "tokens-per-second cost duration tokens-per-second-per-gpu mfu energy memory-per-gpu",
          ' ');

  private static final List<String> COLLECTIVE = List.of("time", "cost", "bus-bandwidth");

  /** The table says these already. */
  private static final List<String> SHOWN = List.of("does-not-fit", "layout-chosen");

  private static final Input EXAMPLE_GPU = HardwareInputs.GPU.forSetup('b');

  public CompareCalculator() {
    super(
        List.of(
            InferenceCalculator.withOffload(),
            new TrainingCalculator(),
            new CollectiveCalculator()),
        CompareCalculator::withOverrides);
  }

  private static List<Input> withOverrides(Calculator workload) {
    List<Input> all = new ArrayList<>();
    for (Input input : workload.inputs()) {
      all.add(
          input.name().equals("compute-time") ? input.restated(input.fallback(), false) : input);
    }
    for (char letter = 'a'; letter <= 'd'; letter++) {
      for (Input input : workload.inputs()) {
        all.add(input.forSetup(letter));
      }
    }
    return all;
  }

  @Override
  public String name() {
    return "compare";
  }

  @Override
  public List<String> figures() {
    List<String> names = new ArrayList<>();
    for (String figure :
        List.of(SERVING.get(0), TRAINING.get(0), COLLECTIVE.get(0), SERVING.get(1), "cost")) {
      for (char letter = 'a'; letter <= 'd'; letter++) {
        names.add(letter + "-" + figure);
      }
    }
    return names;
  }

  @Override
  public List<String> verdicts() {
    return List.of("faster", "cheaper");
  }

  /** A reader who edits a set-up has seen the example beside it, which then stays. */
  @Override
  public Map<String, String> alongWith(
      Input input, String value, Map<String, String> chosen, Notation notation) {
    String example = Setup.exampleGpu(inputs(), chosen);
    boolean replacesIt = input.name().equals(EXAMPLE_GPU.name()) || input.name().equals("b-system");
    return example == null || input.group() != Group.SETUP || replacesIt || value.isEmpty()
        ? Map.of()
        : Map.of(EXAMPLE_GPU.name(), example);
  }

  @Override
  public Result compute(Request asked) {
    Calculator workload = workload(asked);
    Request request = resolve(asked, workload);
    List<Setup> setups = Setup.all(request, workload);

    ResultBuilder result = new ResultBuilder(this, request);
    if (request.has(EXAMPLE_GPU) && !request.isChosen(EXAMPLE_GPU)) {
      result.note("example-setup");
    }
    List<String> figures =
        switch (workload.name()) {
          case "inference" -> SERVING;
          case "training" -> TRAINING;
          default -> COLLECTIVE;
        };
    Catalog catalog = request.catalog();
    result.table(table(setups, workload, figures, catalog));
    Ranking speed = Ranking.of(figures.get(0), setups);
    Ranking cost = Ranking.of(figures.get(1), setups);
    speed.addTo(result, "faster", catalog);
    if (!cost.order().isEmpty()) {
      cost.addTo(result, "cheaper", catalog);
    }
    for (Setup setup : setups) {
      result.link(new Link(setup.label(catalog), workload.name(), setup.result().chosen()));
      addNotes(setup, setups, result);
    }
    if (speed.order().size() < 2) {
      return result.build(
          speed.order().isEmpty()
              ? Message.of("summary.none-fits")
              : Message.of("summary.one-fits", speed.order().get(0).name()));
    }
    Message faster = speed.sentence("faster", catalog);
    Ranking prompts = Ranking.of("ttft", speed.order().subList(0, 2));
    if (prompts.order().size() == 2
        && prompts.order().get(0).letter() != speed.order().get(0).letter()) {
      faster = Message.of("summary.both", faster, prompts.sooner());
    }
    return result.build(
        cost.order().isEmpty()
            ? faster
            : Message.of("summary.both", faster, cost.sentence("cheaper")));
  }

  /** The shared inputs hold no default that follows each set-up's own hardware or model. */
  private static Request resolve(Request asked, Calculator workload) {
    Request request =
        asked.isChosen(HardwareInputs.SYSTEM) ? asked.ignoring(HardwareInputs.GPU) : asked;
    for (Input input : workload.inputs()) {
      if (input.type() == Input.Type.MODEL) {
        request = ModelInputs.of(request).resolveShape(request);
      } else if (input.group() == Group.LAYOUT) {
        request = request.ignoring(input);
      }
    }
    String example = Setup.exampleGpu(asked.declared(), asked.chosen());
    return example == null ? request : request.derive(EXAMPLE_GPU, example);
  }

  private static Table table(
      List<Setup> setups, Calculator workload, List<String> figures, Catalog catalog) {
    List<String> columns = new ArrayList<>(List.of("figure"));
    for (Setup setup : setups) {
      columns.add("setup-" + setup.letter());
    }
    columns.add("better");
    List<List<Object>> rows = new ArrayList<>();
    for (Input input : workload.inputs()) {
      if (tellsApart(input, setups)) {
        List<Object> row = row(input.name(), rows);
        for (Setup setup : setups) {
          row.add(setup.cell(input, catalog));
        }
        row.add(Table.EMPTY);
      }
    }
    for (String name : workload.verdicts()) {
      if (name.equals("fits") || name.equals("bottleneck")) {
        List<Object> row = row(name, rows);
        for (Setup setup : setups) {
          Verdict verdict = Objects.requireNonNull(setup.result().verdict(name));
          row.add(
              verdict.isFlag() ? verdict.isTrue() : setup.fits() ? verdict.message() : Table.EMPTY);
        }
        row.add(Table.EMPTY);
      }
    }
    for (String figure : figures) {
      if (workload.figures().contains(figure)) {
        addFigure(figure, setups, row(figure, rows));
      }
    }
    return new Table("comparison", columns, rows);
  }

  /** A set-up that does not fit shows its memory and nothing else. Memory has no winner. */
  private static void addFigure(String figure, List<Setup> setups, List<Object> row) {
    boolean memory = figure.equals(MEMORY);
    String outcome = memory ? "none" : Ranking.of(figure, setups).outcome();
    for (Setup setup : setups) {
      Quantity quantity = setup.fits() || memory ? setup.figure(figure) : null;
      boolean best = outcome.equals(String.valueOf(setup.letter()));
      row.add(quantity == null ? Table.EMPTY : new Table.Ranked(quantity, best));
    }
    row.add(outcome.equals("none") ? Table.EMPTY : Message.of("better." + outcome));
  }

  private static List<Object> row(String name, List<List<Object>> rows) {
    List<Object> row = new ArrayList<>(List.of(Message.of("name." + name)));
    rows.add(row);
    return row;
  }

  /** The GPUs, whatever is overridden, and the batch and layout where their defaults differ. */
  private static boolean tellsApart(Input input, List<Setup> setups) {
    String name = input.name();
    boolean telling =
        input.group() == Group.LAYOUT || name.equals("global-batch") || name.equals("weights");
    boolean shown = name.equals("gpu") || name.equals("gpus");
    String first = setups.get(0).result().inputs().get(name);
    for (Setup setup : setups) {
      shown |= setup.overrides().containsKey(name);
      shown |= telling && !Objects.equals(first, setup.result().inputs().get(name));
    }
    return shown;
  }

  private static void addNotes(Setup setup, List<Setup> setups, ResultBuilder result) {
    Map<String, InputValue> values = setup.result().values();
    boolean network =
        setup.overrides().containsKey("network") || setup.overrides().containsKey("nics-per-node");
    if (network && !count(values, "gpus").exceeds(count(values, "gpus-per-node"))) {
      result.note("one-node", setup.name());
    }
    for (Message note : setup.result().notes()) {
      if (SHOWN.contains(note.code())) {
        continue;
      }
      if (!isCommon(note, setups)) {
        result.note("of-setup", setup.name(), note);
      } else if (setup.letter() == 'a') {
        result.note(note.code(), note.arguments().toArray());
      }
    }
  }

  /** Whether every set-up has this very note: one without figures, or one GPU's price. */
  private static boolean isCommon(Message note, List<Setup> setups) {
    String gpu = setups.get(0).result().inputs().getOrDefault("gpu", "");
    for (Setup setup : setups) {
      boolean has = false;
      for (Message own : setup.result().notes()) {
        has |= own.code().equals(note.code());
      }
      boolean samePrice =
          note.code().endsWith("-price") && gpu.equals(setup.result().inputs().get("gpu"));
      if (!has || !(samePrice || note.arguments().isEmpty())) {
        return false;
      }
    }
    return true;
  }

  private static Quantity count(Map<String, InputValue> values, String name) {
    return Objects.requireNonNull(Objects.requireNonNull(values.get(name)).quantity());
  }
}
