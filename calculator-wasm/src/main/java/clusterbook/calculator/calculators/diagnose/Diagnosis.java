package clusterbook.calculator.calculators.diagnose;

import clusterbook.calculator.calculators.ResultBuilder;
import clusterbook.calculator.catalog.Catalog;
import clusterbook.calculator.catalog.Item;
import clusterbook.calculator.catalog.Kind;
import clusterbook.calculator.estimate.network.Cluster;
import clusterbook.calculator.estimate.network.Route;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.paste.NcclRun;
import clusterbook.calculator.paste.PcieDevice;
import clusterbook.calculator.paste.Sign;
import clusterbook.calculator.paste.ToolOutput;
import clusterbook.calculator.paste.Topology;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.result.Chart;
import clusterbook.calculator.result.Link;
import clusterbook.calculator.result.Result;
import clusterbook.calculator.result.Table;
import clusterbook.calculator.result.TopologyChart;
import clusterbook.calculator.text.Message;
import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The result for one pasted text: what each tool shows, and then the causes. */
final class Diagnosis {
  private static final int MOST_LISTED = 64;

  private final ToolOutput text;
  private final Request request;
  private final Catalog catalog;
  private final ResultBuilder result;
  private final PastedMachine machine;

  /** A sentence about each tool's output. */
  private final List<Message> findings = new ArrayList<>();

  private final List<Table> tables = new ArrayList<>();

  /** The verdict {@code against-expected}; empty without an estimate. */
  private String speed = "";

  private boolean crossesNetwork;

  Diagnosis(ToolOutput text, Request request, ResultBuilder result) {
    this.text = text;
    this.request = request;
    this.result = result;
    catalog = request.catalog();
    machine = new PastedMachine(text, request);
  }

  Result build(boolean isExample) {
    Topology topology = text.topology();
    NcclRun run = text.run();
    boolean lspci = !text.devices().isEmpty();
    int tools = (topology == null ? 0 : 1) + (run == null ? 0 : 1) + (lspci ? 1 : 0);
    String only = topology != null ? "topo" : run != null ? "nccl" : lspci ? "lspci" : "log";
    result.verdict("kind", tools > 1 ? "mixed" : only);
    if (isExample) {
      findings.add(Message.of("summary.example"));
    }
    if (topology != null) {
      addTopology(topology);
    }
    if (run != null) {
      addRun(run);
    }
    if (lspci) {
      addDevices(text.devices());
    } else if (text.has(Sign.ACCESS_DENIED)) {
      result.note("lspci-root");
    }
    addMachine();

    Causes causes = new Causes(text, machine, speed, crossesNetwork);
    List<List<Object>> rows = causes.rows();
    boolean open = run != null && (speed.isEmpty() || speed.equals("below"));
    Message summary = Message.of(open ? "summary.cannot-tell" : "summary.no-cause");
    if (!rows.isEmpty()) {
      result.table(new Table("causes", Words.split("cause evidence confirm", ' '), rows));
      summary = Message.of("summary.causes", causes.countSeen(), rows.size() - causes.countSeen());
    }
    for (Table table : tables) {
      result.table(table);
    }
    for (int i = findings.size() - 1; i >= 0; i--) {
      summary = Message.of("summary.sentences", findings.get(i), summary);
    }
    return result.build(summary);
  }

  private void addTopology(Topology topology) {
    result.figures(count(topology.gpus(), "gpus"), count(topology.nics(), "nics"));
    result.chart(new TopologyChart(topology));
    List<List<Object>> rows = new ArrayList<>();
    for (String path : topology.paths(topology.devices().size())) {
      int nvlinks = Topology.nvlinks(path);
      Message meaning = Message.of(nvlinks > 0 ? "path.NVLink" : "path." + path, nvlinks);
      rows.add(List.of(path, Quantity.of(topology.pairs(path).size()), lineRate(nvlinks), meaning));
    }
    if (!rows.isEmpty()) {
      tables.add(new Table("paths", Words.split("path gpu-pairs bandwidth meaning", ' '), rows));
    }
    List<String> paths = topology.paths(topology.gpus());
    if (!paths.isEmpty()) {
      String slowest = paths.get(0);
      verbatim("slowest-path", slowest);
      verbatim("fastest-path", paths.get(paths.size() - 1));
      String pair = "GPU" + topology.pairs(slowest).get(0).replace(",", "–GPU");
      findings.add(
          Message.of(
              paths.size() == 1 ? "summary.one-path" : "summary.slowest-path", slowest, pair));
      if (Topology.nvlinks(slowest) == 0 && topology.nvlinkJoinsAll()) {
        result.note("nvlink-mesh");
      }
    }
    if (!topology.pairs("").isEmpty()) {
      result.note("cut-text");
    }
  }

  /** Empty where neither the GPU nor lspci tells. */
  private Object lineRate(int nvlinks) {
    boolean known = machine.gpu() != null || !text.devices().isEmpty();
    Item link = nvlinks > 0 ? machine.nvlink() : catalog.find(Kind.LINK, machine.pcie(true));
    if (!known || link == null || (nvlinks > 0 && !link.has("links"))) {
      return Table.EMPTY;
    }
    Quantity whole = link.quantity("bandwidth", Measure.BANDWIDTH);
    return nvlinks > 0 ? whole.times(nvlinks).per(link.quantity("links", Measure.COUNT)) : whole;
  }

  private void addRun(NcclRun run) {
    Quantity peak =
        Quantity.of(run.fastest().busBandwidth(), Measure.BANDWIDTH).named("peak-bus-bandwidth");
    result.keyFigures(peak);
    result.figures(
        count(run.rows().size(), "rows"),
        Quantity.of(run.largest().size(), Measure.BYTES).named("largest-bytes"),
        Quantity.of(run.largest().time(), Measure.TIME).named("largest-time"));
    if (run.gpus() > 0) {
      result.figures(count(run.gpus(), "gpus"));
    }
    if (run.nodes() > 0) {
      result.figures(count(run.nodes(), "nodes"));
    }
    if (run.average() > 0) {
      result.figures(Quantity.of(run.average(), Measure.BANDWIDTH).named("avg-busbw"));
    }
    boolean other = run.op().equals(NcclRun.OTHER);
    result.verdict("op", run.op(), Message.of(other ? "verdict.op.other" : "name." + run.op()));
    noteIf(run.wrongValues(), "wrong-values");
    noteIf(!run.opNamed() && !other, "op-inferred");
    noteIf(run.cutRows() > 0, "cut-text");
    noteIf(text.runs() > 1, "last-run");

    RunComparison comparison = new RunComparison(run, machine, catalog);
    Route route = comparison.route();
    crossesNetwork = route == null ? run.nodes() > 1 : route.crossesNetwork();
    if (route == null) {
      findings.add(Message.of("summary.measured", peak));
      noteIf(!comparison.isEstimable(), "no-estimate");
    } else {
      compare(peak, comparison, route.span().cluster());
    }
    Chart chart = comparison.chart(route);
    if (chart != null) {
      result.chart(chart);
    }
  }

  private void compare(Quantity peak, RunComparison comparison, Cluster cluster) {
    Quantity expected = comparison.expected(false);
    Quantity asFound = comparison.expected(true);
    result.keyFigures(expected);
    result.figures(peak.per(expected).as(Measure.SHARE).named("share-of-expected"));
    if (asFound.value() != expected.value()) {
      result.keyFigures(asFound);
    }
    boolean slow = expected.low().value() > peak.value() + NcclRun.BANDWIDTH_STEP;
    speed = slow ? "below" : peak.exceeds(expected.high()) ? "above" : "within";
    result.verdict("against-expected", speed);
    findings.add(Message.of("summary.against-expected", peak, expected));
    result.note(
        "expected-of", cluster.gpu().item().name(), cluster.gpusPerNode(), cluster.link().name());
    if (crossesNetwork) {
      result.note("expected-network", cluster.nicsPerNode(), cluster.network().name());
    }
    noteIf(!slow && !text.has(Sign.GLOO), "check-backend");
    result.link(
        new Link(Message.of("calculator.collective"), "collective", comparison.inputs(true)));
  }

  private void addDevices(List<PcieDevice> devices) {
    PcieDevice worst = devices.get(0);
    boolean idles = false;
    boolean held = false;
    List<List<Object>> rows = new ArrayList<>();
    for (PcieDevice device : devices) {
      boolean worse = device.narrowed() || (device.slowed() && !worst.slowed());
      worst = worse && !worst.narrowed() ? device : worst;
      idles |= device.idles();
      held |= device.slowed() && !device.idles();
      if (rows.size() < MOST_LISTED) {
        String state =
            device.narrowed()
                ? "narrowed"
                : device.idles() ? "idle" : device.slowed() ? "slowed" : "full";
        String role =
            device.role() == PcieDevice.Role.GPU
                ? "GPU "
                : device.role() == PcieDevice.Role.NIC ? "NIC " : "";
        rows.add(
            List.of(
                (role + device.address()).trim(),
                device.capable().text(),
                device.status().text(),
                Message.of("lanes." + state)));
      }
    }
    tables.add(new Table("pcie-links", Words.split("device cap sta meaning", ' '), rows));
    result.figures(count(devices.size(), "devices"));
    flag("width-downgraded", worst.narrowed(), worst.narrowed() ? "lanes.narrowed" : "lanes.full");
    flag(
        "speed-downgraded",
        idles || held,
        held ? "lanes.slowed" : idles ? "lanes.idle" : "lanes.full");
    verbatim("cap", worst.capable().text());
    verbatim("sta", worst.status().text());
    findings.add(
        Message.of(
            worst.narrowed() ? "summary.narrowed" : "summary.all-lanes", worst.status().width()));
    noteIf(idles || held, "link-speed");
    noteIf(worst.role() == PcieDevice.Role.UNNAMED && devices.size() > 1, "unnamed-devices");
  }

  private void addMachine() {
    Item gpu = machine.gpu();
    if (gpu == null) {
      result.note("choose-gpu");
    } else if (machine.textNamesGpu()
        && request.isChosen(PastedMachine.GPU)
        && !request.text(PastedMachine.GPU).equals(gpu.id())) {
      result.note("gpu-from-text", gpu.name());
    }
    if (machine.gpus() == 0) {
      return;
    }
    if (text.topology() == null && text.run() == null) {
      result.figures(count(machine.gpus(), "gpus"));
    }
    Map<String, String> inputs = machine.inputs(true);
    for (String calculator : List.of("training", "inference")) {
      result.link(new Link(Message.of("calculator." + calculator), calculator, inputs));
    }
  }

  private void verbatim(String verdict, String word) {
    result.verdict(verdict, word, Message.of("verdict.verbatim", word));
  }

  private void flag(String verdict, boolean value, String wording) {
    result.verdict(verdict, value ? "true" : "false", Message.of(wording));
  }

  private void noteIf(boolean holds, String code) {
    if (holds) {
      result.note(code);
    }
  }

  private static Quantity count(int count, String name) {
    return Quantity.of(count).named(name);
  }
}
