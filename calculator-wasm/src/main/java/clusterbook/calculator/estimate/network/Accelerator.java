package clusterbook.calculator.estimate.network;

import clusterbook.calculator.catalog.Item;
import clusterbook.calculator.estimate.model.Precision;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;
import org.jspecify.annotations.Nullable;

/**
 * One GPU or TPU chip, with the reader's overrides applied.
 *
 * @param flopsOverride a BF16 rate in place of the data file's; the other rates scale with it
 */
public record Accelerator(
    Item item, Quantity memory, Quantity bandwidth, @Nullable Quantity flopsOverride) {

  /** The arithmetic that is really used: the wanted one, unless it is absent or no faster. */
  public Precision arithmetic(Precision wanted) {
    return item.has(wanted.path()) && rate(wanted).exceeds(rate(Precision.BF16))
        ? wanted
        : Precision.BF16;
  }

  /** The dense peak for work that wants this arithmetic. */
  public Quantity flops(Precision wanted) {
    Precision used = arithmetic(wanted);
    return flopsOverride != null && used == Precision.BF16 ? flopsOverride : scaled(rate(used));
  }

  /** A rate of the data file, in step with the reader's BF16 rate. */
  public Quantity scaled(Quantity rate) {
    return flopsOverride == null ? rate : flopsOverride.times(rate.per(rate(Precision.BF16)));
  }

  public Platform platform() {
    return Platform.of(item);
  }

  /** Without BF16 units, 16-bit work runs in FP16. */
  public boolean hasBf16() {
    return item.fields().flag("has-bf16", true);
  }

  /** Whether the GPU is part of a whole computer, and shares that computer's memory. */
  public boolean isIntegrated() {
    return item.fields().text("form", "").equals("integrated");
  }

  /** Whether people own one of it, rather than rent or buy nodes of it. */
  public boolean isPersonal() {
    return !item.fields().text("form", "server").equals("server");
  }

  /** The FP16 rate stands in where the file has none for BF16. */
  private Quantity rate(Precision precision) {
    boolean standsIn = precision == Precision.BF16 && !item.has(precision.path());
    return item.quantity(standsIn ? "flops.fp16" : precision.path(), Measure.FLOPS);
  }
}
