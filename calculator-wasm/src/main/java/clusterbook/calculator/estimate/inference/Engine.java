package clusterbook.calculator.estimate.inference;

import clusterbook.calculator.estimate.model.Precision;
import clusterbook.calculator.estimate.model.StateFormat;
import clusterbook.calculator.estimate.model.WeightFormat;
import clusterbook.calculator.estimate.network.Platform;
import java.util.ArrayList;
import java.util.List;

/** The serving software. Engines differ in what the host does between and within GPU steps. */
public enum Engine {
  VLLM("vllm"),
  SGLANG("sglang"),
  TRTLLM("trtllm"),
  LLAMA_CPP("llama.cpp");

  private final String key;

  Engine(String key) {
    this.key = key;
  }

  public static List<String> keys() {
    List<String> keys = new ArrayList<>();
    for (Engine engine : values()) {
      keys.add(engine.key);
    }
    return keys;
  }

  public static Engine named(String key) {
    return values()[keys().indexOf(key)];
  }

  public String key() {
    return key;
  }

  /** Whether the engine, or a plug-in of its own project, has kernels for the platform. */
  public boolean runsOn(Platform platform) {
    return switch (this) {
      case VLLM -> platform != Platform.METAL;
      case SGLANG -> platform.isCudaLike() || platform == Platform.XLA || platform == Platform.CANN;
      case TRTLLM -> platform == Platform.CUDA;
      case LLAMA_CPP ->
          platform.isCudaLike() || platform == Platform.METAL || platform == Platform.CANN;
    };
  }

  /** How it keeps the state of recurrent layers, unless it is told otherwise. */
  StateFormat stateFormat() {
    return switch (this) {
      case LLAMA_CPP -> StateFormat.FP32;
      case SGLANG -> StateFormat.FP32_STATE;
      case VLLM, TRTLLM -> StateFormat.PUBLISHED;
    };
  }

  /** Whether Python takes in each request, and launches a prompt's kernels layer by layer. */
  boolean isInterpreted() {
    return this == VLLM || this == SGLANG;
  }

  /** The id of the file in {@code data/calibration/} that has its constants. */
  public String calibration() {
    return this == LLAMA_CPP ? "local" : "inference";
  }

  /** The most requests that one server runs at once, whatever its memory. */
  public double mostRequests() {
    return this == LLAMA_CPP ? 256 : Double.POSITIVE_INFINITY;
  }

  /** Whether it has kernels for weights in this format. */
  public boolean loads(WeightFormat format) {
    return this != LLAMA_CPP
        || format.isGguf()
        || format.bits() >= 16
        || format.arithmetic() == Precision.FP4;
  }

  /** Whether each stage of a pipeline works on requests of its own, rather than wait its turn. */
  boolean fillsPipeline() {
    return this != LLAMA_CPP;
  }

  /** Whether prompts ride in the steps of running requests, rather than stop them. */
  boolean mixesPrompts() {
    return this != SGLANG;
  }
}
