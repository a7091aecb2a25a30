package clusterbook.calculator.estimate.inference;

import clusterbook.calculator.catalog.Constants;
import clusterbook.calculator.estimate.model.Precision;
import clusterbook.calculator.estimate.model.WeightFormat;
import clusterbook.calculator.estimate.network.Accelerator;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;

/** What an engine's kernels get of one GPU's peaks. */
record Rates(Accelerator gpu, Engine engine, Constants constants) {
  Quantity weightReading() {
    return bandwidth().times(constants.share("read-efficiency")).named("read-rate");
  }

  Quantity cacheReading() {
    return bandwidth().times(constants.share("kv-read-efficiency"));
  }

  Quantity products(WeightFormat format) {
    Quantity rate = sustained(format.arithmetic()).times(constants.share("compute-efficiency"));
    if (unpacks(format)) {
      rate = rate.times(constants.share("unpacked-efficiency"));
    }
    return rate.named("compute-rate");
  }

  Quantity attention() {
    return sustained(Precision.BF16).times(constants.share("attention-efficiency"));
  }

  /** An indexer runs in FP8 where the GPU has it, and every GPU of a tensor group repeats it. */
  Quantity indexerCost(Quantity tp) {
    return tp.times(gpu.flops(Precision.BF16)).per(gpu.flops(Precision.FP8));
  }

  /** Whether the GPU has no arithmetic in this format, so that kernels widen each weight first. */
  boolean unpacks(WeightFormat format) {
    return format.bits() < 16 && gpu.arithmetic(format.arithmetic()) == Precision.BF16;
  }

  /** A time on NVIDIA's software, as it is on this GPU's. */
  Quantity delay(Quantity time) {
    return isRocm() ? time.per(constants.share("rocm-share")) : time;
  }

  /** The faster the matrix units, the more that power limits and feeding them hold them back. */
  private Quantity sustained(Precision precision) {
    Quantity peak = gpu.flops(precision).named("peak-flops");
    return tuned(peak.per(peak.per(constants.get("half-speed-flops", Measure.FLOPS)).plus(1)));
  }

  private Quantity bandwidth() {
    Quantity peak = gpu.bandwidth();
    if (engine.usesTiles()) {
      return tuned(peak);
    }
    // Matrix-vector kernels keep too few reads in flight to fill the widest memory buses.
    Quantity filled = constants.get("filled-bandwidth", Measure.BANDWIDTH);
    Quantity beyond = peak.minus(filled).times(constants.share("wide-bus-share"));
    return tuned(peak.exceeds(filled) ? filled.plus(beyond) : peak);
  }

  private Quantity tuned(Quantity rate) {
    return isRocm() ? rate.times(constants.share("rocm-share")) : rate;
  }

  private boolean isRocm() {
    return gpu.item().fields().text("software", "").equals("rocm");
  }
}
