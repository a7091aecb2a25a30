package clusterbook.calculator.calculators;

import clusterbook.calculator.estimate.inference.Engine;
import clusterbook.calculator.estimate.model.WeightFormat;
import clusterbook.calculator.estimate.network.Accelerator;
import clusterbook.calculator.inputs.InputException;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.List;

/**
 * Which engine serves a request, and in which format. Internal: this is no part of the core's API.
 */
public final class Engines {
  private Engines() {}

  /** The chosen engine, else the one that people run such weights with on such a device. */
  public static Engine of(Request request, Accelerator gpu, WeightFormat format) {
    if (request.isChosen(InferenceInputs.ENGINE)) {
      return Engine.named(request.text(InferenceInputs.ENGINE));
    }
    boolean local = format.isGguf() || gpu.isIntegrated() || OffloadInputs.areChosen(request);
    return local ? Engine.LLAMA_CPP : Engine.VLLM;
  }

  static void check(Engine engine, Accelerator gpu) {
    if (engine.runsOn(gpu.platform())) {
      return;
    }
    List<String> others = new ArrayList<>();
    for (Engine other : Engine.values()) {
      if (other.runsOn(gpu.platform())) {
        others.add(other.key());
      }
    }
    throw new InputException(
        InferenceInputs.ENGINE,
        "error.engine-device",
        engine.key(),
        gpu.item().name(),
        Words.join(others, ", "));
  }

  /**
   * A published format that llama.cpp cannot load gives way to the GGUF mix of its size. With an
   * offload every byte costs time, so there a wide one gives way to the mix that people use.
   */
  public static WeightFormat format(Request request, Engine engine, WeightFormat format) {
    boolean open = engine == Engine.LLAMA_CPP && !request.isChosen(ModelInputs.WEIGHTS);
    if (open && format.bits() >= 8 && OffloadInputs.areChosen(request)) {
      return WeightFormat.Q4_K_M;
    }
    if (engine.loads(format)) {
      return format;
    }
    WeightFormat nearest = format.bits() >= 8 ? WeightFormat.Q8_0 : WeightFormat.Q4_K_M;
    if (request.isChosen(ModelInputs.WEIGHTS)) {
      throw new InputException(
          ModelInputs.WEIGHTS, "error.engine-format", format.key(), nearest.key());
    }
    return nearest;
  }
}
