package clusterbook.calculator.catalog;

import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.text.Words;
import java.util.List;

/** One part of a model's shape: a key of a model file, and an input of a custom model. */
public enum ShapeField {
  LAYERS("layers", 1, 10_000),
  HIDDEN_SIZE("hidden-size", 1, 1e6),
  HEADS("heads", 1, 10_000),
  KV_HEADS("kv-heads", 1, 10_000),
  HEAD_SIZE("head-size", 1, 100_000),
  FFN_SIZE("ffn-size", 0, 1e7),
  VOCAB_SIZE("vocab-size", 1, 1e8),
  GATED_MLP("gated-mlp", "false true"),
  TIED_EMBEDDINGS("tied-embeddings", "false true"),
  /** Zero where it is not known. */
  MAX_CONTEXT("max-context", 0, 1e9),
  EXPERTS("experts", 0, 100_000),
  ACTIVE_EXPERTS("active-experts", 0, 100_000),
  EXPERT_SIZE("expert-size", 0, 1e7),
  /** The widths of all the experts that every token visits, added up. */
  SHARED_EXPERT_SIZE("shared-expert-size", 0, 1e7),
  EXPERT_BIASES("expert-biases", "false true"),
  /** Layers with a plain feed-forward block. */
  DENSE_LAYERS("dense-layers", 0, 10_000),
  EXPERT_LAYERS("expert-layers", 0, 10_000),
  /** Layers that keep a KV cache, those with a window included. */
  ATTENTION_LAYERS("attention-layers", 0, 10_000),
  WINDOW("window", 0, 1e9),
  WINDOW_LAYERS("window-layers", 0, 10_000),
  /** Above zero for latent attention. */
  KV_RANK("kv-rank", 0, 100_000),
  QUERY_RANK("query-rank", 0, 100_000),
  ROPE_SIZE("rope-size", 0, 100_000),
  VALUE_SIZE("value-size", 1, 100_000),
  /** Layers that keep a state of fixed size in place of a cache. */
  STATE_LAYERS("state-layers", 0, 10_000),
  STATE_KIND("state-kind", "mamba2 deltanet"),
  STATE_HEADS("state-heads", 0, 100_000),
  STATE_HEAD_SIZE("state-head-size", 0, 10_000),
  STATE_SIZE("state-size", 0, 10_000),
  STATE_GROUPS("state-groups", 0, 10_000),
  CONV_KERNEL("conv-kernel", 1, 100),
  GATED_ATTENTION("gated-attention", "false true"),
  /** Rows of a learned table of positions. */
  POSITIONS("positions", 0, 1e8),
  /** Norms, biases and other vectors of all layers; two norms a layer and a last one if unset. */
  VECTOR_PARAMETERS("vector-parameters", 0, 1e12),
  /** What a format below 16 bits applies to: all of each layer, or the routed experts alone. */
  QUANTIZED_PARTS("quantized-parts", "layers experts"),
  /** How the model asks for its recurrent state to be kept. */
  STATE_FORMAT("state-format", "bf16 fp32"),
  /** The vision tower with its projector. They are no part of the text model's parameters. */
  VISION_PARAMETERS("vision-parameters", 0, 1e12),
  AUDIO_PARAMETERS("audio-parameters", 0, 1e12),
  /** Whether the shape was read from a config whose type is not in the table of families. */
  ASSUMED_SHAPE("assumed-shape", "false true");

  private final String key;
  private final double min;
  private final double max;
  private final String choices;

  ShapeField(String key, double min, double max) {
    this.key = key;
    this.min = min;
    this.max = max;
    this.choices = "";
  }

  ShapeField(String key, String choices) {
    this.key = key;
    this.min = 0;
    this.max = 1;
    this.choices = choices;
  }

  public String key() {
    return key;
  }

  public Measure measure() {
    if (this == VECTOR_PARAMETERS || this == VISION_PARAMETERS || this == AUDIO_PARAMETERS) {
      return Measure.PARAMETERS;
    }
    return this == MAX_CONTEXT || this == WINDOW ? Measure.TOKENS : Measure.COUNT;
  }

  public double min() {
    return min;
  }

  public double max() {
    return max;
  }

  /** The words that the field takes; empty for a whole number. */
  public List<String> choices() {
    return Words.split(choices, ' ');
  }

  /** Whether the field is {@code true} or {@code false}, a boolean in the catalogue's JSON. */
  public boolean isFlag() {
    return choices.startsWith("false");
  }

  /** Whether it counts layers, so that a layer list says it too. */
  public boolean isLayerCount() {
    return this == LAYERS || key.endsWith("-layers");
  }

  /** Whether a model file must have it. */
  public boolean isRequired() {
    return this == LAYERS || this == HIDDEN_SIZE || this == HEADS || this == VOCAB_SIZE;
  }
}
