package clusterbook.calculator.estimate.inference;

import clusterbook.calculator.catalog.Constants;
import clusterbook.calculator.estimate.model.Precision;
import clusterbook.calculator.estimate.model.WeightFormat;
import clusterbook.calculator.estimate.network.Accelerator;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;

/** The kernels of data-centre engines, in which even one token goes through the matrix units. */
final class TiledRates extends Rates {
  /** Kernels that unpack weights are made for small batches, with a quarter of the usual rows. */
  private static final int UNPACKING_TILES = 4;

  private final Engine engine;

  TiledRates(Accelerator gpu, Engine engine, Constants constants) {
    super(gpu, constants);
    this.engine = engine;
  }

  @Override
  Quantity expertProducts(WeightFormat format) {
    return engine.isInterpreted()
        ? products(format).times(constants.share("expert-efficiency"))
        : products(format);
  }

  @Override
  Quantity products(WeightFormat format) {
    Quantity rate = sustained(format.arithmetic()).times(constants.share("compute-efficiency"));
    if (unpacks(format)) {
      rate = rate.times(constants.share("unpacked-efficiency"));
    }
    return rate.named("compute-rate");
  }

  @Override
  Quantity peak(WeightFormat format) {
    return gpu.flops(format.arithmetic());
  }

  @Override
  Quantity attention(boolean ofPrompt) {
    return sustained(Precision.BF16).times(constants.share("attention-efficiency"));
  }

  @Override
  Quantity unpacking(Quantity parameters, WeightFormat format) {
    return unpacks(format)
        ? parameters.times(constants.get("unpacking-cost", Measure.BYTES)).per(gpu.bandwidth())
        : Quantity.ZERO;
  }

  @Override
  Quantity rows(Quantity tokens) {
    return tokens;
  }

  @Override
  Quantity leastRows(WeightFormat format) {
    Quantity rows = constants.number("tile-rows");
    return unpacks(format) ? rows.per(UNPACKING_TILES) : rows;
  }

  @Override
  Quantity expertPadding(Quantity tokens) {
    return constants.number("expert-padding");
  }

  /** Whether the GPU has no arithmetic in this format, so that kernels widen each weight first. */
  private boolean unpacks(WeightFormat format) {
    return format.bits() < 16 && gpu.arithmetic(format.arithmetic()) == Precision.BF16;
  }

  /** The faster the matrix units, the more that power limits and feeding them hold them back. */
  private Quantity sustained(Precision precision) {
    Quantity peak = gpu.flops(precision).named("peak-flops");
    return tuned(peak.per(peak.per(constants.get("half-speed-flops", Measure.FLOPS)).plus(1)));
  }
}
