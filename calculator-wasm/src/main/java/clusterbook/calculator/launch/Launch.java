package clusterbook.calculator.launch;

import clusterbook.calculator.estimate.network.Cluster;
import clusterbook.calculator.estimate.network.Platform;
import clusterbook.calculator.text.Message;
import java.util.ArrayList;
import java.util.List;

/** What starts an estimated job: commands and files, and notes on what they cannot say. */
public final class Launch {
  /**
   * Text to copy.
   *
   * @param tool readers see the message {@code launch.<tool>}
   * @param syntax {@code sh} or {@code json}
   */
  public record Snippet(String tool, String syntax, String text) {}

  private final List<Snippet> snippets = new ArrayList<>();
  private final List<Message> notes = new ArrayList<>();

  private Launch() {}

  public static Launch of(Launcher launcher) {
    Launch launch = new Launch();
    launcher.write(launch);
    return launch;
  }

  public List<Snippet> snippets() {
    return snippets;
  }

  public List<Message> notes() {
    return notes;
  }

  void add(String tool, String syntax, String text) {
    snippets.add(new Snippet(tool, syntax, text));
  }

  void note(String code, Object... arguments) {
    notes.add(Message.of("launch." + code, arguments));
  }

  /** Where {@code applies}, says that the estimate rests on an input that no snippet sets. */
  void leftOut(boolean applies, String input) {
    if (applies) {
      note("left-out", Message.of("name." + input));
    }
  }

  /** Whether the job can be launched at all with GPU software; if not, a note says why. */
  boolean isPossible(Cluster cluster, boolean fits) {
    Platform platform = cluster.gpu().platform();
    if (platform == Platform.XLA) {
      note("tpu");
    } else if (!fits) {
      note("no-room");
    } else if (!platform.isCudaLike()) {
      note("platform", cluster.gpu().item().name());
    }
    return fits && platform.isCudaLike();
  }

  /** The nodes that so many GPUs take in equal parts, or 0 and a note where there are none. */
  int nodes(Cluster cluster, int gpus) {
    int nodes = (int) Math.ceil(gpus / cluster.gpusPerNode().value());
    if (gpus % nodes != 0) {
      note("uneven-nodes", gpus, nodes);
      return 0;
    }
    return nodes;
  }

  /** Adds NCCL's settings where a job of so many GPUs crosses the network. */
  void addNetwork(Cluster cluster, int gpus) {
    if (gpus <= Math.max(cluster.domain(), cluster.gpusPerNode().value())) {
      return;
    }
    String kind = cluster.network().fields().text("kind", "");
    boolean roce = kind.equals("roce");
    // Without the leading "=", NCCL takes a name as a prefix: mlx5_1 would match mlx5_10.
    String text = "export NCCL_SOCKET_IFNAME=\"=${IFNAME:?}\"";
    note("interface");
    if (roce || kind.equals("infiniband")) {
      text += "\nexport NCCL_IB_HCA=\"=${HCAS:?}\"";
      note("adapters", cluster.nicsPerNode());
    } else if (!kind.equals("ethernet")) {
      note("plugin", cluster.network().name());
    }
    if (roce) {
      text += "\nexport NCCL_IB_TC=\"${TRAFFIC_CLASS:?}\"";
      note("roce");
    }
    snippets.add(0, new Snippet("nccl", "sh", text));
  }
}
