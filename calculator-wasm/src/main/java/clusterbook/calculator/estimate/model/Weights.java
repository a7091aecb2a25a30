package clusterbook.calculator.estimate.model;

import static clusterbook.calculator.catalog.ShapeField.QUANTIZED_PARTS;

import clusterbook.calculator.catalog.ModelShape;
import clusterbook.calculator.catalog.ShapeField;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;

/**
 * A model's stored size by part.
 *
 * @param layerFormat the format of all but the routed experts, which some models leave in BF16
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

  /** The output projection is close to half of a layer's attention parameters. */
  private static final double OUTPUT_SHARE = 0.45;

  public static Weights of(ModelShape shape, Parameters parameters, WeightFormat format) {
    boolean expertsOnly =
        shape.has(QUANTIZED_PARTS)
            && shape.layers().hasExperts()
            && format.bits() < 16
            && !format.isGguf();
    WeightFormat rest = expertsOnly ? WeightFormat.BF16 : format;
    double mixingBits = rest.bits() + OUTPUT_SHARE * (rest.attentionOutputBits() - rest.bits());
    Quantity layers =
        Quantity.sum(
                stored(parameters.mixing(), mixingBits),
                stored(parameters.feedForward(), blockBits(shape, rest)),
                stored(parameters.vectors(), Math.max(16, format.bits())))
            .named("layer-weights");
    Quantity experts =
        shape.layers().hasExperts()
            ? stored(parameters.experts(), blockBits(shape, format)).named("expert-weights")
            : Quantity.ZERO;
    Quantity head = stored(parameters.table(), format.headBits()).named("head-weights");
    Quantity tables =
        format.isGguf() && !shape.has(ShapeField.TIED_EMBEDDINGS)
            ? head.plus(
                stored(parameters.embeddings().minus(parameters.table()), format.embeddingBits()))
            : stored(parameters.embeddings(), format.headBits());
    tables = tables.named("embedding-weights");
    Quantity total = Quantity.sum(layers, experts, tables).named("weights-size");
    return new Weights(format, rest, layers, experts, head, tables, total);
  }

  /** One of a feed-forward block's matrices is its down projection. */
  private static double blockBits(ModelShape shape, WeightFormat format) {
    return format.bits()
        + (format.downBits() - format.bits()) / (shape.has(ShapeField.GATED_MLP) ? 3 : 2);
  }

  private static Quantity stored(Quantity parameters, double bits) {
    return parameters.times(Quantity.of(bits / 8, Measure.BYTES));
  }
}
