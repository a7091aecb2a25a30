package clusterbook.site.blocks;

import clusterbook.calculator.calculators.Hardware;
import clusterbook.calculator.calculators.HardwareInputs;
import clusterbook.calculator.catalog.Catalog;
import clusterbook.calculator.catalog.Item;
import clusterbook.calculator.catalog.Kind;
import clusterbook.calculator.estimate.network.Cluster;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.result.Chart;
import clusterbook.calculator.result.Diagram;
import clusterbook.calculator.text.Language;
import clusterbook.calculator.text.Message;
import clusterbook.calculator.text.Notation;
import clusterbook.calculator.view.ChartSvg;
import clusterbook.calculator.view.Html;
import clusterbook.site.figures.Calculation;
import clusterbook.site.figures.Calculations;
import clusterbook.site.figures.Outcome;
import clusterbook.site.figures.Reading;
import clusterbook.site.source.YamlNode.Scalar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@code calc-diagram} block: finds what it is to show, and has it drawn. */
record Diagrams(Calculations calculations, Sheets sheets) {
  private static final String DIAGRAM = "diagram";
  private static final String BATCHES = "micro-batches";
  private static final String LAYOUT = "layout";
  private static final String PASS = "forward-pass";
  private static final String PIPELINE = "pipeline";
  private static final List<String> KINDS =
      List.of("node", "rack", "fabric", LAYOUT, PASS, PIPELINE);

  @Nullable Block render(BlockKeys keys, String caption, Language language) {
    String kind = keys.require(DIAGRAM, "node") ? keys.choice(DIAGRAM, KINDS) : null;
    if (kind == null) {
      return null;
    }
    List<String> own = new ArrayList<>(List.of(DIAGRAM, BlockKeys.CAPTION));
    own.addAll(kind.equals(PIPELINE) ? List.of(BATCHES) : List.of());
    String usual =
        switch (kind) {
          case "node" -> "collective";
          case "rack", "fabric" -> "fabric";
          case PASS -> "inference";
          default -> "training";
        };
    Calculation asked = keys.calculation(calculations, own, usual);
    if (asked == null) {
      return null;
    }
    if (List.of(LAYOUT, PASS, PIPELINE).contains(kind)) {
      return job(kind, keys, asked, caption, language);
    }
    Outcome outcome = calculations.run(asked, keys.problems());
    if (outcome == null) {
      return null;
    }
    return kind.equals("fabric")
        ? fabric(keys, asked, outcome, caption, language)
        : machine(kind, keys, asked, outcome, caption, language);
  }

  /** The hardware that some calculator's inputs describe. */
  static Hardware hardware(Map<String, String> inputs, Catalog catalog) {
    Map<String, String> own = new HashMap<>(inputs);
    own.keySet().retainAll(HardwareInputs.ALL.stream().map(Input::name).toList());
    return Hardware.of(Request.read(HardwareInputs.ALL, own, catalog, Notation.FLAG));
  }

  private @Nullable Block machine(
      String kind,
      BlockKeys keys,
      Calculation asked,
      Outcome outcome,
      String caption,
      Language language) {
    Map<String, String> used = new HashMap<>(outcome.result().inputs());
    if (!used.containsKey("gpu") && !used.containsKey("system")) {
      keys.error(
          asked.head(),
          asked.calculator().name()
              + " has no hardware to draw; write \"system: ID\" in its place");
      return null;
    }
    Hardware hardware = hardware(used, sheets.catalog());
    Item usual = hardware.system();
    Sheet system = usual == null ? null : sheets.of(Kind.SYSTEM, usual.id());
    if (kind.equals("rack")) {
      if (system == null || !RackDiagram.suits(system)) {
        keys.error(
            asked.placeOf("system"),
            "only a system with \"racks\" in its file is drawn as a rack; name one, or write \"diagram: node\"");
        return null;
      }
      return new RackDiagram(system, sheets, language).block(caption);
    }
    Cluster cluster = hardware.withCluster(1).cluster();
    // A node that was changed, or is only part filled, is no longer that system's.
    boolean whole =
        system != null
            && cluster.gpusPerNode().min(cluster.gpus()).value() == system.count("gpus-per-node")
            && cluster.link().id().equals(hardware.gpu().fields().text("link", ""));
    return new NodeDiagram(hardware.gpu(), cluster, whole ? system : null, language).block(caption);
  }

  private static @Nullable Block fabric(
      BlockKeys keys, Calculation asked, Outcome outcome, String caption, Language language) {
    for (Chart chart : outcome.result().charts()) {
      if (chart instanceof Diagram diagram) {
        Message title = caption.isEmpty() ? diagram.title() : SweepChart.verbatim(caption);
        String html = ChartSvg.figure(new Diagram(title, diagram.tiers()), language);
        Map<String, Reading> values = new LinkedHashMap<>();
        for (String name : List.of("nodes", "leaves", "spines", "cores", "cables")) {
          Optional.ofNullable(outcome.reading(name)).ifPresent(count -> values.put(name, count));
        }
        return new Block(Html.wrap("div", html, "class", "block block-chart block-fabric"), values);
      }
    }
    keys.error(
        asked.head(),
        "a fabric is drawn from the fabric calculator, and this is " + asked.calculator().name());
    return null;
  }

  private @Nullable Block job(
      String kind, BlockKeys keys, Calculation asked, String caption, Language language) {
    int batches = kind.equals(PIPELINE) ? batches(keys) : 0;
    Split split = split(keys, asked);
    if (split == null || keys.failed()) {
      return null;
    }
    if (kind.equals(LAYOUT)) {
      return new LayoutDiagram(split, language).block(caption);
    }
    String degree = kind.equals(PASS) ? "tp" : "pp";
    if (split.count(degree) == 1) {
      keys.error(
          asked.placeOf(degree),
          "a " + kind + " diagram needs " + degree + " of 2 or more; set it in the block");
      return null;
    }
    return kind.equals(PASS)
        ? new PassDiagram(split, language).block(caption)
        : new PipelineDiagram(split, batches, language).block(caption);
  }

  private static int batches(BlockKeys keys) {
    Scalar written = keys.scalar(BATCHES);
    if (written == null) {
      return 0;
    }
    if (!written.text().matches("[1-9]\\d{0,3}")) {
      keys.error(written.position(), BATCHES + " takes a whole number from 1 to 9999");
      return 0;
    }
    return Integer.parseInt(written.text());
  }

  private @Nullable Split split(BlockKeys keys, Calculation asked) {
    String name = asked.calculator().name();
    if (!name.equals("training") && !name.equals("inference")) {
      keys.error(
          asked.head(), "this diagram is drawn from training or inference, and this is " + name);
      return null;
    }
    boolean headless = Calculations.HEADS.stream().allMatch(key -> keys.get(key) == null);
    Outcome outcome = calculations.run(headless ? asWritten(asked) : asked, keys.problems());
    if (outcome == null) {
      return null;
    }
    Map<String, String> used = outcome.result().inputs();
    Cluster cluster = hardware(used, sheets.catalog()).withCluster(1).cluster();
    if (!headless || asked.given().containsKey("model")) {
      Split.Shape model = Split.Shape.of(used, sheets.catalog());
      return new Split(outcome, cluster, model.experts() ? whole(used, "ep") : 1, model);
    }
    Split scheme = new Split(outcome, cluster, whole(asked.given(), "ep"), null);
    if (scheme.gpus() / scheme.pp() % scheme.ep() != 0) {
      keys.error(
          asked.placeOf("ep"),
          "ep must divide the " + scheme.gpus() / scheme.pp() + " GPUs of a stage");
      return null;
    }
    return scheme;
  }

  /** A block of bare degrees means just those; a calculator would choose the others itself. */
  private static Calculation asWritten(Calculation asked) {
    Map<String, String> given = asked.given();
    Map<String, Long> unset = new LinkedHashMap<>();
    long replica = (long) whole(given, "tp") * whole(given, "pp") * whole(given, "cp");
    Stream.of("tp", "pp", "cp", "vpp").forEach(degree -> unset.put(degree, 1L));
    unset.put("gpus", Math.max(replica, (long) whole(given, "ep") * whole(given, "pp")));
    Calculation filled = asked;
    for (Input input : asked.calculator().inputs()) {
      Long value = unset.get(input.name());
      boolean systemCounts = input.name().equals("gpus") && given.containsKey("system");
      if (value != null && !given.containsKey(input.name()) && !systemCounts) {
        filled = filled.with(input.name(), new Scalar(value.toString(), asked.head()));
      }
    }
    return filled;
  }

  /** 1 for what is unset, and for what the calculator will refuse. */
  private static int whole(Map<String, String> inputs, String name) {
    String text = inputs.getOrDefault(name, "");
    return text.matches("[1-9]\\d{0,5}") ? Integer.parseInt(text) : 1;
  }
}
