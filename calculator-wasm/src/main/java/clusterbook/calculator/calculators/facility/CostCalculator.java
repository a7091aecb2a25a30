package clusterbook.calculator.calculators.facility;

import clusterbook.calculator.calculators.Calculator;
import clusterbook.calculator.calculators.Hardware;
import clusterbook.calculator.calculators.HardwareInputs;
import clusterbook.calculator.calculators.ResultBuilder;
import clusterbook.calculator.catalog.Constants;
import clusterbook.calculator.catalog.Item;
import clusterbook.calculator.estimate.facility.Months;
import clusterbook.calculator.estimate.facility.Ownership;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.result.Chart;
import clusterbook.calculator.result.LineChart;
import clusterbook.calculator.result.LineChart.Axis;
import clusterbook.calculator.result.LineChart.Point;
import clusterbook.calculator.result.LineChart.Series;
import clusterbook.calculator.result.Result;
import clusterbook.calculator.text.Message;
import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Renting GPUs, on demand or for a term, against buying them. */
public final class CostCalculator implements Calculator {
  private static final List<String> FIGURES =
      Words.split(
          "rent-per-month own-per-month break-even break-even-months break-even-utilisation"
              + " one-year-per-month three-year-per-month own-per-gpu-hour capital depreciation-per-month"
              + " electricity-per-month upkeep-per-month energy-per-month load-power",
          ' ');

  /**
   * One way to get the GPUs.
   *
   * @param running what it costs each month after the {@code upfront} payment
   * @param monthly the same with that payment spread over the years
   */
  private record Option(String key, Quantity upfront, Quantity running, Quantity monthly) {
    static Option rented(String key, Quantity rent) {
      return new Option(key, rent.withValue(0), rent, rent);
    }
  }

  @Override
  public String name() {
    return "cost";
  }

  @Override
  public List<Input> inputs() {
    return CostInputs.ALL;
  }

  @Override
  public List<String> figures() {
    return FIGURES;
  }

  @Override
  public List<String> verdicts() {
    return List.of("cheapest");
  }

  @Override
  public Result compute(Request asked) {
    Hardware machine = Hardware.of(asked);
    Hardware hardware = machine.withGpus(machine.accelerator().isPersonal() ? 1 : 8);
    Constants assumed = Constants.of(asked.catalog(), name());
    Request request = CostInputs.resolve(hardware.request(), hardware.gpu(), assumed);

    ResultBuilder result = new ResultBuilder(this, request);
    Quantity gpus = request.quantity(HardwareInputs.GPUS);
    CostInputs prices = new CostInputs(request, hardware.gpu(), assumed, result);
    Quantity utilisation = request.quantity(CostInputs.UTILISATION);
    Quantity years = request.quantity(CostInputs.YEARS);

    List<Option> options = new ArrayList<>();
    Quantity price = prices.onDemand();
    Quantity fullRent = price == null ? null : Months.rent(price, gpus);
    if (fullRent != null) {
      Quantity rent = fullRent.times(utilisation).named("rent-per-month");
      result.keyFigures(rent);
      options.add(Option.rented("on-demand", rent));
    }
    addCommitted(
        prices.committed(CostInputs.ONE_YEAR, "one-year"), "one-year", gpus, options, result);
    addCommitted(
        prices.committed(CostInputs.THREE_YEAR, "three-year"), "three-year", gpus, options, result);

    Ownership owned = ownership(request, hardware, prices, assumed, result);
    Point crossing = null;
    if (owned != null) {
      Option own = addOwning(owned, gpus, utilisation, result);
      if (fullRent != null) {
        crossing = addBreakEven(owned, own, options.get(0).running(), fullRent, result);
      }
      options.add(own);
    }
    if (options.isEmpty()) {
      return result.build(Message.of("summary.no-cost"));
    }
    Option cheapest = options.get(0);
    for (Option option : options) {
      cheapest = cheapest.monthly().exceeds(option.monthly()) ? option : cheapest;
    }
    result.chart(chart(options, years.times(Months.PER_YEAR), crossing));
    Message question = prices.question();
    if (question != null) {
      // The option that has no price yet may be the cheapest.
      Message known =
          Message.of("summary.one-cost", label(cheapest), cheapest.monthly(), utilisation);
      return result.build(Message.of("summary.cost-so-far", question, known));
    }
    result.verdict("cheapest", cheapest.key());
    String summary = options.size() == 1 ? "summary.one-cost" : "summary.cost";
    return result.build(Message.of(summary, label(cheapest), cheapest.monthly(), utilisation));
  }

  /** A commitment is paid for every hour, used or not. */
  private static void addCommitted(
      @Nullable Quantity price,
      String terms,
      Quantity gpus,
      List<Option> options,
      ResultBuilder result) {
    if (price != null) {
      Quantity rent = Months.rent(price, gpus).named(terms + "-per-month");
      result.figures(rent);
      options.add(Option.rented(terms, rent));
    }
  }

  private static @Nullable Ownership ownership(
      Request request,
      Hardware hardware,
      CostInputs prices,
      Constants assumed,
      ResultBuilder result) {
    Item gpu = hardware.gpu();
    if (!gpu.has("power")) {
      result.note("rent-only", gpu.name());
      return null;
    }
    Item system = hardware.system();
    Quantity each;
    if (system != null && system.has("power")) {
      each = system.quantity("power", Measure.POWER).per(system.quantity("gpus", Measure.COUNT));
    } else {
      Quantity factor = assumed.number("host-power-factor");
      each = gpu.quantity("power", Measure.POWER).times(factor);
      result.note("assumed-host-power", factor);
    }
    Quantity gpus = request.quantity(HardwareInputs.GPUS);
    Quantity power = each.times(gpus).named("load-power");
    Ownership.Load load =
        new Ownership.Load(
            power, assumed.share("idle-power-share"), request.quantity(CostInputs.PUE));
    result.figures(
        power, load.energy(request.quantity(CostInputs.UTILISATION)).named("energy-per-month"));

    Quantity purchase = prices.purchase();
    Quantity electricity = prices.electricity();
    Quantity upkeep = request.quantity(CostInputs.UPKEEP);
    if (purchase == null || electricity == null) {
      return null;
    }
    if (upkeep.value() == 0) {
      result.note("no-upkeep");
    }
    Quantity capital = purchase.times(gpus).named("capital");
    return new Ownership(capital, request.quantity(CostInputs.YEARS), upkeep, electricity, load);
  }

  private static Option addOwning(
      Ownership owned, Quantity gpus, Quantity utilisation, ResultBuilder result) {
    Quantity energy = owned.load().energy(utilisation).named("energy-per-month");
    Quantity electricity = owned.electricity(energy).named("electricity-per-month");
    Quantity running = electricity.plus(owned.upkeepPerMonth());
    Quantity monthly = owned.depreciation().plus(running).named("own-per-month");
    result.keyFigures(monthly);
    result.figures(owned.capital(), owned.depreciation(), electricity, owned.upkeepPerMonth());
    result.figures(
        monthly.per(gpus.times(Months.HOURS).times(utilisation)).named("own-per-gpu-hour"));
    return new Option("own", owned.capital(), running, monthly);
  }

  /** Returns where the lines of owning and renting cross, if they do within the years. */
  private static @Nullable Point addBreakEven(
      Ownership owned, Option own, Quantity rent, Quantity fullRent, ResultBuilder result) {
    Quantity utilisation = owned.breakEvenUtilisation(fullRent);
    if (utilisation != null) {
      result.figures(utilisation);
    }
    Quantity months = owned.breakEvenMonths(rent, own.running());
    if (months == null) {
      result.note("never-breaks-even");
      return null;
    }
    result.keyFigures(Months.asTime(months).named("break-even"));
    result.figures(months);
    if (own.monthly().exceeds(rent)) {
      result.note("breaks-even-late");
      return null;
    }
    return new Point(months, rent.times(months));
  }

  private static Chart chart(List<Option> options, Quantity months, @Nullable Point crossing) {
    List<Series> lines = new ArrayList<>();
    for (Option option : options) {
      Point start = new Point(months.withValue(0), option.upfront());
      Point end = new Point(months, option.upfront().plus(option.running().times(months)));
      lines.add(new Series(label(option), List.of(start, end), false));
    }
    return new LineChart(
        Message.of("chart.cost"),
        new Axis("months", false),
        new Axis("spent", false),
        lines,
        crossing);
  }

  private static Message label(Option option) {
    return Message.of("verdict.cheapest." + option.key());
  }
}
