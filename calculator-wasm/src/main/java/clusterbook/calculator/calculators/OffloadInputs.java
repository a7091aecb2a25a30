package clusterbook.calculator.calculators;

import clusterbook.calculator.inputs.Group;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.quantity.Measure;
import java.util.List;

/** The inputs that keep a part of the model in the host's memory, as llama.cpp can. */
final class OffloadInputs {
  static final String AUTO = "auto";

  static final Input HOST_MEMORY =
      Input.quantity("host-memory", Group.HARDWARE, Measure.BYTES, 1e9, 1e14)
          .suchAs("32 GB, 64 GB, 128 GB");
  static final Input HOST_BANDWIDTH =
      Input.quantity("host-bandwidth", Group.HARDWARE, Measure.BANDWIDTH, 1e9, 1e13)
          .suchAs("51.2 GB/s, 96 GB/s");
  static final Input CPU_LAYERS = layers("cpu-layers");
  static final Input CPU_EXPERT_LAYERS = layers("cpu-expert-layers");
  static final List<Input> ALL =
      List.of(HOST_MEMORY, HOST_BANDWIDTH, CPU_LAYERS, CPU_EXPERT_LAYERS);

  private OffloadInputs() {}

  /** Whether the reader asks for an offload. To say how much RAM there is allows one. */
  static boolean areChosen(Request request) {
    return request.isChosen(HOST_MEMORY)
        || isAsked(request, CPU_LAYERS)
        || isAsked(request, CPU_EXPERT_LAYERS);
  }

  static boolean isAsked(Request request, Input layers) {
    return request.isChosen(layers) && !request.text(layers).equals("0");
  }

  private static Input layers(String name) {
    return Input.count(name, Group.LAYOUT, 0, 10_000).or(AUTO).suchAs("0, 8, 24");
  }
}
