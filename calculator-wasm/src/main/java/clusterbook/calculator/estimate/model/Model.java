package clusterbook.calculator.estimate.model;

import clusterbook.calculator.catalog.ModelShape;
import clusterbook.calculator.catalog.ShapeField;
import clusterbook.calculator.layers.Layers;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;

/** A model as it is loaded: its shape, with the formats of its weights and its cache. */
public record Model(ModelShape shape, Parameters parameters, Weights weights, KvCache cache) {
  private static final Quantity TOWER_BYTES = Quantity.of(2, Measure.BYTES);

  /** A GGUF file is run by llama.cpp, which keeps all recurrent state in FP32. */
  public static Model of(ModelShape shape, WeightFormat format, CacheFormat cacheFormat) {
    Parameters parameters = (Parameters) shape.derived("parameters", () -> Parameters.of(shape));
    Weights weights =
        (Weights) shape.derived(format.key(), () -> Weights.of(shape, parameters, format));
    StateFormat state = format.isGguf() ? StateFormat.FP32 : StateFormat.PUBLISHED;
    return new Model(shape, parameters, weights, new KvCache(shape, cacheFormat, state));
  }

  /** As a GGUF file has it, where MXFP4 is for the experts and leaves the rest in 8 bits. */
  public Model inGguf() {
    return weights.format() == WeightFormat.MXFP4 && layers().hasExperts()
        ? of(shape, WeightFormat.MXFP4_MOE, cache.format())
        : this;
  }

  /** In the smallest checkpoint that a format allows, for limits that hold for them all. */
  public static Model least(ModelShape shape, WeightFormat format, CacheFormat cacheFormat) {
    Parameters parameters = Parameters.of(shape);
    Weights weights = Weights.least(shape, parameters, format);
    return new Model(shape, parameters, weights, new KvCache(shape, cacheFormat));
  }

  public Layers layers() {
    return shape.layers();
  }

  public Model with(StateFormat state) {
    return state == cache.stateFormat()
        ? this
        : new Model(shape, parameters, weights, new KvCache(shape, cache.format(), state));
  }

  /**
   * The vision and audio towers, or {@link Quantity#ZERO}. Quantised checkpoints leave them in 16
   * bits, and a step of text does not read them.
   */
  public Quantity towers() {
    Quantity towers =
        Quantity.sum(tower(ShapeField.VISION_PARAMETERS), tower(ShapeField.AUDIO_PARAMETERS));
    return towers.value() == 0 ? towers : towers.times(TOWER_BYTES).named("tower-weights");
  }

  private Quantity tower(ShapeField field) {
    return shape.has(field) ? shape.get(field) : Quantity.ZERO;
  }
}
