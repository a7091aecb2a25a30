package clusterbook.calculator.calculators.facility;

import clusterbook.calculator.calculators.HardwareInputs;
import clusterbook.calculator.calculators.PriceInput;
import clusterbook.calculator.calculators.ResultBuilder;
import clusterbook.calculator.catalog.Constants;
import clusterbook.calculator.catalog.Item;
import clusterbook.calculator.catalog.Offer;
import clusterbook.calculator.estimate.facility.Months;
import clusterbook.calculator.inputs.Declaration;
import clusterbook.calculator.inputs.Group;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.quantity.Decimal;
import clusterbook.calculator.quantity.Dimension;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.text.Message;
import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The prices of the cost calculator. Defaults are in US dollars, and serve no other currency. */
final class CostInputs {
  private static final Declaration.Builder FORM =
      new Declaration.Builder()
          .include(HardwareInputs.ALL)
          .include(List.of(PriceInput.PRICE.asMain()));

  private static final Input PURCHASE =
      FORM.declare(money("purchase-price", 1e-4).suchAs("2000, 30000, 60000").asMain());
  static final Input UTILISATION =
      FORM.declare(
          Input.quantity("utilisation", Group.COST, Measure.SHARE, 1e-4, 1)
              .byDefault("100%")
              .suchAs("30%, 70%, 100%")
              .asMain());
  static final Input CURRENCY =
      FORM.declare(Input.currency("currency", Group.COST).byDefault("USD"));
  static final Input ONE_YEAR = FORM.declare(money("one-year-price", 1e-4).suchAs("0.4, 1.9, 6"));
  static final Input THREE_YEAR =
      FORM.declare(money("three-year-price", 1e-4).suchAs("0.3, 1.2, 4"));
  private static final Input ELECTRICITY =
      FORM.declare(money("electricity-price", 0).suchAs("0.05, 0.12, 0.3"));
  static final Input PUE =
      FORM.declare(
          Input.quantity("pue", Group.COST, Measure.NUMBER, 1, 10)
              .byDefault("1.3")
              .suchAs("1.1, 1.3, 1.6"));
  static final Input YEARS =
      FORM.declare(
          Input.quantity("years", Group.COST, Measure.NUMBER, 0.01, 100)
              .byDefault("4")
              .suchAs("3, 4, 5"));
  static final Input UPKEEP =
      FORM.declare(
          Input.quantity("upkeep", Group.COST, Measure.SHARE, 0, 1)
              .byDefault("0")
              .suchAs("0%, 5%, 15%"));

  static final Declaration ALL = FORM.build();

  private final Request request;
  private final Item gpu;
  private final Constants assumed;
  private final ResultBuilder result;
  private final String currency;
  private @Nullable Message lacking;

  CostInputs(Request request, Item gpu, Constants assumed, ResultBuilder result) {
    this.request = request;
    this.gpu = gpu;
    this.assumed = assumed;
    this.result = result;
    this.currency = request.text(CURRENCY);
  }

  /** Derives the prices that the catalogue or an assumption can give. */
  static Request resolve(Request asked, Item gpu, Constants assumed) {
    Request request = asked.ignoring(HardwareInputs.OVERSUBSCRIPTION);
    boolean ownable = gpu.has("power");
    request = ownable ? request : request.ignoring(PUE).ignoring(UPKEEP);
    if (!request.text(CURRENCY).equals(Dimension.DOLLAR)) {
      return request;
    }
    request = withMedian(PriceInput.resolve(request, gpu), gpu, ONE_YEAR, "one-year");
    request = withMedian(request, gpu, THREE_YEAR, "three-year");
    if (!ownable) {
      return request;
    }
    List<Offer> offers = Offer.of(request.catalog(), gpu, "on-demand");
    if (!offers.isEmpty()) {
      // No source gives a purchase price, so the default is a rule of thumb on the cheapest rent.
      Quantity price = Months.rent(offers.get(0).price(), assumed.number("purchase-months"));
      request = request.derive(PURCHASE, price.withValue(Decimal.round(price.value(), 2).value()));
    }
    return request.derive(ELECTRICITY, assumed.get("assumed-electricity", Measure.MONEY));
  }

  private static Request withMedian(Request request, Item gpu, Input price, String terms) {
    List<Offer> offers = Offer.of(request.catalog(), gpu, terms);
    return offers.isEmpty() ? request : request.derive(price, Offer.median(offers));
  }

  /** Each of these prices is null where it is unknown, and a note then says so. */
  @Nullable Quantity onDemand() {
    Quantity price =
        inDollars() ? PriceInput.read(request, gpu, result) : required(PriceInput.PRICE);
    if (price == null && inDollars()) {
      lack(PriceInput.PRICE);
    }
    return price;
  }

  /** {@code terms} is the field of a price file. Few GPUs have one, so its absence gets no note. */
  @Nullable Quantity committed(Input input, String terms) {
    if (!isDerived(input)) {
      return request.optional(input);
    }
    List<String> providers = new ArrayList<>();
    for (Offer offer : Offer.of(request.catalog(), gpu, terms)) {
      providers.add(offer.provider() + (offer.date().isEmpty() ? "" : " " + offer.date()));
    }
    Quantity median = request.quantity(input);
    result.note("committed-price", label(input), median, Words.join(providers, ", "));
    return median;
  }

  @Nullable Quantity purchase() {
    if (isDerived(PURCHASE)) {
      result.note(
          "assumed-purchase", request.quantity(PURCHASE), assumed.number("purchase-months"));
    }
    return required(PURCHASE);
  }

  @Nullable Quantity electricity() {
    if (isDerived(ELECTRICITY)) {
      result.note("assumed-electricity", request.quantity(ELECTRICITY));
    }
    return required(ELECTRICITY);
  }

  /** Asks for the prices that were read and found unknown. Null if there are none. */
  @Nullable Message question() {
    return lacking == null ? null : Message.of("summary.prices-needed", lacking, currency);
  }

  private void lack(Input price) {
    lacking =
        lacking == null ? label(price) : Message.of("summary.price-list", lacking, label(price));
  }

  private boolean isDerived(Input input) {
    return request.has(input) && !request.isChosen(input);
  }

  private @Nullable Quantity required(Input input) {
    if (!request.has(input)) {
      result.note("price-needed", label(input), currency);
      lack(input);
    }
    return request.optional(input);
  }

  private boolean inDollars() {
    return currency.equals(Dimension.DOLLAR);
  }

  private static Message label(Input input) {
    return Message.of("name." + input.name());
  }

  private static Input money(String name, double least) {
    return Input.quantity(name, Group.COST, Measure.MONEY, least, 1e13);
  }
}
