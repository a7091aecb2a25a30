package clusterbook.calculator.estimate.model;

import clusterbook.calculator.catalog.ModelShape;
import clusterbook.calculator.catalog.ShapeField;
import clusterbook.calculator.layers.Block;
import clusterbook.calculator.layers.Layers;
import clusterbook.calculator.layers.Mixer;
import clusterbook.calculator.layers.Role;
import clusterbook.calculator.layers.Tensor;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.quantity.Unit;

/**
 * A model's stored size by part.
 *
 * @param layerFormat the format of most of {@code layers}, which some models leave wider
 * @param layers everything in the layers but the routed experts
 * @param head the output table, which each step reads whole
 * @param tables the output table and, where it is a separate one, the input table
 */
public record Weights(
    WeightFormat format,
    WeightFormat layerFormat,
    Quantity layers,
    Quantity experts,
    Quantity head,
    Quantity tables,
    Quantity total) {

  /** The model's checkpoint in a format. */
  public static Weights of(ModelShape shape, Parameters parameters, WeightFormat format) {
    if (format.isGguf()) {
      return sized(shape, parameters, format, format, new GgufMix(format, shape));
    }
    TensorFormats formats = new TensorFormats(shape, format);
    return sized(shape, parameters, format, commonest(shape, formats), formats);
  }

  /**
   * No checkpoint of this format is smaller: it spares no matrix, not even the output table, and an
   * integer format has only one scale for a row.
   */
  public static Weights least(ModelShape shape, Parameters parameters, WeightFormat format) {
    double bits = format == WeightFormat.INT4 ? 4 : format.bits();
    TensorBits own =
        format.isGguf() ? new GgufMix(format, shape) : new TensorFormats(shape, format);
    double experts = hasMxfp4Experts(shape) ? Math.min(bits, WeightFormat.MXFP4.bits()) : bits;
    return sized(
        shape,
        parameters,
        format,
        format,
        (role, columns) -> Math.min(own.of(role, columns), role.isRouted() ? experts : bits));
  }

  static boolean hasMxfp4Experts(ModelShape shape) {
    return shape.publishedFormat().equals(WeightFormat.MXFP4.key());
  }

  private static Weights sized(
      ModelShape shape,
      Parameters parameters,
      WeightFormat format,
      WeightFormat layerFormat,
      TensorBits rule) {
    double mixing = 0;
    double feedForward = 0;
    double routed = 0;
    for (Layers.Repeated<Block> repeated : shape.layers().blocks()) {
      for (Tensor tensor : repeated.block().tensors()) {
        double bits = count(repeated, tensor) * rule.of(tensor.role(), tensor.columns().value());
        if (tensor.role().isRouted()) {
          routed += bits * shape.number(ShapeField.EXPERTS);
        } else if (repeated.block() instanceof Mixer) {
          mixing += bits;
        } else if (tensor.role() != Role.TABLE) {
          feedForward += bits;
        }
      }
    }
    double hidden = shape.number(ShapeField.HIDDEN_SIZE);
    Quantity layers =
        Quantity.sum(
                part(parameters.mixing(), mixing, format, "mixing-bits"),
                part(parameters.feedForward(), feedForward, format, "feed-forward-bits"),
                stored(parameters.vectors(), rule.of(Role.VECTOR, hidden)))
            .named("layer-weights");
    Quantity experts =
        shape.layers().hasExperts()
            ? part(parameters.experts(), routed, format, "expert-bits").named("expert-weights")
            : Quantity.ZERO;
    double headBits = rule.of(Role.HEAD, hidden);
    double tableBits = rule.of(Role.TABLE, hidden);
    Quantity head = stored(parameters.table(), headBits).named("head-weights");
    // A table that is tied to the output has the output's type.
    Quantity tables =
        tableBits != headBits && parameters.embeddings().exceeds(parameters.table())
            ? head.plus(stored(parameters.embeddings().minus(parameters.table()), tableBits))
            : stored(parameters.embeddings(), headBits);
    tables = tables.named("embedding-weights");
    Quantity total = Quantity.sum(layers, experts, tables).named("weights-size");
    return new Weights(format, layerFormat, layers, experts, head, tables, total);
  }

  /** The format that holds the most parameters of the layers outside their routed experts. */
  private static WeightFormat commonest(ModelShape shape, TensorFormats formats) {
    double[] held = new double[WeightFormat.values().length];
    WeightFormat most = formats.format(Role.QUERY);
    for (Layers.Repeated<Block> repeated : shape.layers().blocks()) {
      for (Tensor tensor : repeated.block().tensors()) {
        if (!tensor.role().isRouted() && tensor.role() != Role.TABLE) {
          WeightFormat own = formats.format(tensor.role());
          held[own.ordinal()] += count(repeated, tensor);
          most = held[own.ordinal()] > held[most.ordinal()] ? own : most;
        }
      }
    }
    return most;
  }

  private static double count(Layers.Repeated<Block> repeated, Tensor tensor) {
    return repeated.count().value() * tensor.rows().value() * tensor.columns().value();
  }

  /** Where a part's tensors differ from the format, the working names their mean. */
  private static Quantity part(
      Quantity parameters, double allBits, WeightFormat format, String name) {
    double mean = parameters.value() == 0 ? format.bits() : allBits / parameters.value();
    return mean == format.bits()
        ? stored(parameters, mean)
        : parameters.times(Quantity.of(mean).named(name)).times(Unit.BYTE.withValue(1 / 8.0));
  }

  private static Quantity stored(Quantity parameters, double bits) {
    return parameters.times(Quantity.of(bits / 8, Measure.BYTES));
  }
}
