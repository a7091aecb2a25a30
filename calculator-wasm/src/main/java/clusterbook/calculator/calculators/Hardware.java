package clusterbook.calculator.calculators;

import static clusterbook.calculator.calculators.HardwareInputs.GPU;
import static clusterbook.calculator.calculators.HardwareInputs.GPUS;
import static clusterbook.calculator.calculators.HardwareInputs.GPUS_PER_NODE;
import static clusterbook.calculator.calculators.HardwareInputs.GPU_BANDWIDTH;
import static clusterbook.calculator.calculators.HardwareInputs.GPU_FLOPS;
import static clusterbook.calculator.calculators.HardwareInputs.GPU_MEMORY;
import static clusterbook.calculator.calculators.HardwareInputs.LINK;
import static clusterbook.calculator.calculators.HardwareInputs.LINK_BANDWIDTH;
import static clusterbook.calculator.calculators.HardwareInputs.NETWORK;
import static clusterbook.calculator.calculators.HardwareInputs.NETWORK_BANDWIDTH;
import static clusterbook.calculator.calculators.HardwareInputs.NICS_PER_NODE;
import static clusterbook.calculator.calculators.HardwareInputs.OVERSUBSCRIPTION;
import static clusterbook.calculator.calculators.HardwareInputs.P2P;
import static clusterbook.calculator.calculators.HardwareInputs.SYSTEM;
import static clusterbook.calculator.calculators.HardwareInputs.USUAL_HOST_LINK;

import clusterbook.calculator.catalog.Item;
import clusterbook.calculator.catalog.Kind;
import clusterbook.calculator.estimate.network.Accelerator;
import clusterbook.calculator.estimate.network.Cluster;
import clusterbook.calculator.estimate.network.Platform;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.inputs.InputException;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.json.JsonObject;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;
import org.jspecify.annotations.Nullable;

/**
 * The machine that a request names. Whatever the reader left open follows the GPU's usual system.
 * Internal: this is no part of the core's API.
 *
 * @param request with the hardware inputs that have been derived so far
 * @param system the one chosen, else the GPU's usual one, if it has any
 */
public record Hardware(Request request, Item gpu, @Nullable Item system) {
  /** A generic node has eight GPUs: with a fast link, a fast NIC each; on PCIe, one slower NIC. */
  private static final int GENERIC_NODE = 8;

  private static final String FAST_NETWORK = "ib-ndr";
  private static final String SLOW_NETWORK = "roce-100g";
  private static final String DESK_NETWORK = "eth-10g";

  private static final double SMALL_MAC = 32.0 * 1024 * 1024 * 1024;

  /** Derives the GPU from a chosen system. */
  public static Hardware of(Request asked) {
    if (!asked.isChosen(SYSTEM)) {
      Item gpu = asked.item(GPU);
      return new Hardware(
          asked, gpu, asked.catalog().find(Kind.SYSTEM, gpu.fields().text("system", "")));
    }
    Item system = asked.item(SYSTEM);
    String own = system.fields().text("gpu", "");
    Request request = asked.derive(GPU, own);
    Item gpu = request.item(GPU);
    if (!gpu.id().equals(own)) {
      throw new InputException(SYSTEM, "error.system-gpu", system.name(), own, gpu.id());
    }
    return new Hardware(request, gpu, system);
  }

  /** Derives the number of GPUs: that of a chosen system, else the usual one. */
  public Hardware withGpus(double usual) {
    double count = request.isChosen(SYSTEM) ? node().number("gpus", usual) : usual;
    return new Hardware(request.derive(GPUS, Quantity.of(count)), gpu, system);
  }

  /** Derives the number of GPUs, their nodes and their wires, which {@link #cluster} needs. */
  public Hardware withCluster(double usualGpus) {
    JsonObject node = node();
    Request sized =
        withGpus(usualGpus)
            .request()
            .derive(
                GPUS_PER_NODE,
                Quantity.of(
                    node.number("gpus-per-node", accelerator().isIntegrated() ? 1 : GENERIC_NODE)))
            .derive(LINK, gpu.fields().flag("link-optional", false) ? hostLink() : ownLink());
    boolean pcie = isPcie(sized.item(LINK));
    double nicsPerGpu = node.number("nics", pcie ? 0 : 1) / node.number("gpus", 1);
    double nics = Math.max(1, Math.floor(nicsPerGpu * sized.quantity(GPUS_PER_NODE).value()));
    Request wired =
        sized
            .derive(P2P, !pcie || gpu.fields().flag("p2p", true))
            .derive(NETWORK, node.text("network", ownNetwork(pcie)))
            .derive(NICS_PER_NODE, Quantity.of(nics));
    return new Hardware(wired, gpu, system);
  }

  public Accelerator accelerator() {
    return new Accelerator(
        gpu,
        field(memoryInput(), "memory"),
        field(GPU_BANDWIDTH, "memory-bandwidth"),
        request.optional(GPU_FLOPS));
  }

  /** Derives the share of memory that a job may take, where the system keeps a part for itself. */
  public Request withMemoryShare(Request asked, Input share) {
    if (!gpu.has("usable-share")) {
      return asked;
    }
    Quantity usable = gpu.quantity("usable-share", Measure.SHARE);
    if (request.isChosen(memoryInput()) && Platform.of(gpu) == Platform.METAL) {
      // The share falls with the size. These are the least that any version of macOS offers.
      boolean small = request.quantity(memoryInput()).value() <= SMALL_MAC;
      usable = usable.min(Quantity.of(small ? 0.66 : 0.75, Measure.SHARE));
    }
    return asked.derive(share, usable);
  }

  public Cluster cluster() {
    Item link = request.item(LINK);
    Quantity perNode = request.quantity(GPUS_PER_NODE);
    return new Cluster(
        accelerator(),
        request.quantity(GPUS),
        perNode,
        link,
        domain(link, perNode.value()),
        isPcie(link) ? link : request.catalog().get(Kind.LINK, hostLink()),
        request.flag(P2P),
        request.item(NETWORK),
        request.quantity(NICS_PER_NODE),
        request.quantity(OVERSUBSCRIPTION),
        request.optional(LINK_BANDWIDTH),
        request.optional(NETWORK_BANDWIDTH));
  }

  /** How many GPUs the link joins. */
  private double domain(Item link, double perNode) {
    double reach = node().number("link-domain", gpu.fields().number("link-domain", perNode));
    // A link that spans just a usual node spans a node of any other size too.
    boolean nodeWide = isPcie(link) || !link.id().equals(ownLink()) || reach == GENERIC_NODE;
    double domain = Math.min(nodeWide ? perNode : reach, wiredReach(link));
    // A bridge joins the cards of one node.
    return reach < GENERIC_NODE ? Math.min(domain, perNode) : domain;
  }

  /** How many GPUs a link without a switch can join, whatever the node. */
  private static double wiredReach(Item link) {
    return switch (link.fields().text("topology", "")) {
      case "bridge" -> 2;
      case "mesh" -> link.fields().number("links", Double.POSITIVE_INFINITY) + 1;
      default -> Double.POSITIVE_INFINITY;
    };
  }

  private static boolean isPcie(Item link) {
    return link.fields().text("kind", "").equals("pcie");
  }

  private JsonObject node() {
    return system == null ? JsonObject.of(null) : system.fields();
  }

  /** The RAM of a computer with unified memory is its GPU's memory too. */
  private Input memoryInput() {
    boolean shared = gpu.has("usable-share") && request.isChosen(OffloadInputs.HOST_MEMORY);
    return shared && !request.isChosen(GPU_MEMORY) ? OffloadInputs.HOST_MEMORY : GPU_MEMORY;
  }

  private String ownNetwork(boolean pcie) {
    String usual = accelerator().isIntegrated() ? DESK_NETWORK : pcie ? SLOW_NETWORK : FAST_NETWORK;
    return gpu.fields().text("network", usual);
  }

  private String ownLink() {
    return gpu.fields().text("link", USUAL_HOST_LINK);
  }

  private String hostLink() {
    return gpu.fields().text("host-link", USUAL_HOST_LINK);
  }

  private Quantity field(Input override, String path) {
    Quantity chosen = request.optional(override);
    return chosen != null ? chosen : gpu.quantity(path, override.measure()).named(override.name());
  }
}
