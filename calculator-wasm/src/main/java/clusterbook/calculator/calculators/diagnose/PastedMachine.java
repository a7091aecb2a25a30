package clusterbook.calculator.calculators.diagnose;

import clusterbook.calculator.calculators.Hardware;
import clusterbook.calculator.calculators.HardwareInputs;
import clusterbook.calculator.catalog.Item;
import clusterbook.calculator.catalog.Kind;
import clusterbook.calculator.estimate.network.Cluster;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.paste.NcclRun;
import clusterbook.calculator.paste.PcieDevice;
import clusterbook.calculator.paste.Sign;
import clusterbook.calculator.paste.ToolOutput;
import clusterbook.calculator.paste.Topology;
import clusterbook.calculator.text.Notation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The machine that pasted text describes, as hardware inputs: catalogue ids and counts only. */
final class PastedMachine {
  /** What the tools seldom show, and the reader may know better. */
  static final List<Input> CORRECTIONS =
      List.of(
          HardwareInputs.GPUS_PER_NODE,
          HardwareInputs.LINK,
          HardwareInputs.P2P,
          HardwareInputs.NETWORK,
          HardwareInputs.NICS_PER_NODE);

  /** Unlike other calculators' it has no default, as a guess would pass for a finding. */
  static final Input GPU = Input.item("gpu", HardwareInputs.GPU.group(), Kind.GPU).asMain();

  private static final int FULL_WIDTH = 16;

  private final ToolOutput text;
  private final Request request;
  private final @Nullable Item named;

  PastedMachine(ToolOutput text, Request request) {
    this.text = text;
    this.request = request;
    named = text.gpuNames().find(request.catalog());
  }

  boolean textNamesGpu() {
    return named != null;
  }

  @Nullable Item gpu() {
    return named == null && request.isChosen(GPU) ? request.item(GPU) : named;
  }

  /** Those of the run, else of the matrix, else of lspci; 0 if the text does not tell. */
  int gpus() {
    NcclRun run = text.run();
    if (run != null) {
      return run.gpus();
    }
    Topology topology = text.topology();
    int listed = 0;
    for (PcieDevice device : text.devices()) {
      listed += device.role() == PcieDevice.Role.GPU ? 1 : 0;
    }
    return topology == null ? listed : topology.gpus();
  }

  /** The GPU's own NVLink, if it has one. */
  @Nullable Item nvlink() {
    Item gpu = gpu();
    Item link =
        gpu == null ? null : request.catalog().find(Kind.LINK, gpu.fields().text("link", ""));
    return link != null && link.fields().text("kind", "").equals("nvlink") ? link : null;
  }

  /** Whether the GPU always comes with a link faster than PCIe. */
  boolean hasBuiltInLink() {
    Item gpu = gpu();
    return gpu != null
        && !gpu.fields().flag("link-optional", false)
        && !gpu.fields().text("link", "").startsWith("pcie");
  }

  /** The machine as it was found, or as it would be with all its lanes, links and peer-to-peer. */
  Map<String, String> inputs(boolean asFound) {
    Map<String, String> inputs = new LinkedHashMap<>();
    Item gpu = gpu();
    if (gpu != null) {
      inputs.put("gpu", gpu.id());
    }
    int gpus = gpus();
    int perNode = gpusPerNode();
    if (gpus > 0) {
      inputs.put("gpus", "" + gpus);
    }
    if (perNode > 0) {
      inputs.put("gpus-per-node", "" + perNode);
    }
    String link = link(asFound);
    if (request.catalog().find(Kind.LINK, link) != null) {
      inputs.put("link", link);
    }
    if (text.has(Sign.P2P_USED) || (asFound && text.has(Sign.P2P_OFF))) {
      inputs.put("p2p", text.has(Sign.P2P_USED) ? "true" : "false");
    }
    Topology topology = text.topology();
    // Beyond one for each GPU, the matrix's NICs are for storage.
    int listed = topology == null ? 0 : Math.min(topology.nics(), topology.gpus());
    int nics = text.nicsUsed() > 0 ? text.nicsUsed() : listed;
    if (nics > 0) {
      inputs.put("nics-per-node", "" + nics);
    }
    if (text.has(Sign.EFA) && request.catalog().find(Kind.LINK, "efa-100g") != null) {
      inputs.put("network", "efa-100g");
    }
    for (Input input : CORRECTIONS) {
      if (request.isChosen(input)) {
        inputs.put(input.name(), request.text(input));
      }
    }
    return inputs;
  }

  /** What the inputs leave open follows the GPU's usual system. */
  Cluster cluster(Map<String, String> inputs) {
    Request read = Request.of(HardwareInputs.ALL, inputs, request.catalog(), Notation.FLAG);
    return Hardware.of(read).withCluster(1).cluster();
  }

  private int gpusPerNode() {
    NcclRun run = text.run();
    Topology topology = text.topology();
    int perNode = topology == null ? 0 : topology.gpus();
    if (run != null && run.nodes() > 0) {
      perNode = (run.gpus() + run.nodes() - 1) / run.nodes();
    }
    return perNode > HardwareInputs.GPUS_PER_NODE.max() ? 0 : perNode;
  }

  /** Empty where the GPU's usual link will do. */
  private String link(boolean asFound) {
    Topology topology = text.topology();
    if (topology == null || topology.gpus() < 2) {
      return hasBuiltInLink() ? "" : pcie(asFound);
    }
    if (!topology.nvlinkJoinsAll()) {
      return hasBuiltInLink() && !asFound ? "" : pcie(asFound);
    }
    List<String> paths = topology.paths(topology.gpus());
    int width = Topology.nvlinks(paths.get(paths.size() - 1));
    Item link = nvlink();
    for (Item other : request.catalog().items(Kind.LINK)) {
      boolean fits = other.id().startsWith("nvlink") && other.fields().number("links", 0) == width;
      link = link == null && fits ? other : link;
    }
    return link == null ? "" : link.id();
  }

  /** The slowest GPU's link. One that idles counts at the speed that it can reach. */
  String pcie(boolean asFound) {
    Item gpu = gpu();
    String slowest = "";
    double least = Double.POSITIVE_INFINITY;
    for (PcieDevice device : text.devices()) {
      int generation = (device.idles() ? device.capable() : device.status()).generation();
      int width = Math.min(FULL_WIDTH, (asFound ? device.status() : device.capable()).width());
      double rate = (1 << generation) * width;
      if (device.role() != PcieDevice.Role.NIC
          && device.role() != PcieDevice.Role.OTHER
          && rate < least) {
        least = rate;
        // The catalogue starts at generation 3, which carries as much on half the lanes.
        slowest =
            generation < 3 ? "pcie-3-x" + (width + 1) / 2 : "pcie-" + generation + "-x" + width;
      }
    }
    String usual = HardwareInputs.USUAL_HOST_LINK;
    return !slowest.isEmpty()
        ? slowest
        : gpu == null ? usual : gpu.fields().text("host-link", usual);
  }
}
