package clusterbook.calculator.calculators;

import clusterbook.calculator.catalog.Item;
import clusterbook.calculator.catalog.Offer;
import clusterbook.calculator.inputs.Group;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.inputs.Inputs;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The price of one GPU-hour: the reader's, else the catalogue's median on demand. */
public final class PriceInput {
  public static final Input PRICE =
      Input.quantity("price", Group.COST, Measure.MONEY, 1e-4, 1e9).suchAs("0.5, 2.5, 8");

  private PriceInput() {}

  /** Derives the price, unless the GPU has no offer. */
  public static Request resolve(Request asked, Item gpu) {
    if (asked.isChosen(PRICE)) {
      return asked;
    }
    List<Offer> offers = Offer.of(asked.catalog(), gpu, "on-demand");
    return offers.isEmpty() ? asked : asked.derive(PRICE, Offer.median(offers));
  }

  /**
   * @deprecated Use {@link #resolve} and {@link #read(Request, Item, ResultBuilder)}.
   */
  @Deprecated
  public static @Nullable Quantity read(Inputs inputs, Item gpu, ResultBuilder result) {
    return read(inputs.update(resolve(inputs.request(), gpu)), gpu, result);
  }

  /** The price of a resolved request, if it has one. A note says where any default came from. */
  public static @Nullable Quantity read(Request request, Item gpu, ResultBuilder result) {
    if (request.isChosen(PRICE)) {
      return request.quantity(PRICE);
    }
    List<Offer> offers = Offer.of(request.catalog(), gpu, "on-demand");
    if (offers.isEmpty()) {
      result.note("no-price", gpu.name());
      return null;
    }
    Quantity median = request.quantity(PRICE);
    if (offers.size() == 1) {
      result.note("only-price", describe(offers.get(0)));
    } else {
      Message dearest = describe(offers.get(offers.size() - 1));
      result.note("median-price", median, offers.size(), describe(offers.get(0)), dearest);
    }
    return median;
  }

  private static Message describe(Offer offer) {
    Object date = offer.date().isEmpty() ? Message.of("summary.undated") : offer.date();
    return Message.of("summary.offer", offer.price(), offer.provider(), date);
  }
}
