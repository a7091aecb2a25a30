package clusterbook.calculator.calculators.plan;

import clusterbook.calculator.calculators.Calculator;
import clusterbook.calculator.calculators.Engines;
import clusterbook.calculator.calculators.Hardware;
import clusterbook.calculator.calculators.HardwareInputs;
import clusterbook.calculator.calculators.ModelInputs;
import clusterbook.calculator.calculators.TrainingBatches;
import clusterbook.calculator.calculators.TrainingCalculator;
import clusterbook.calculator.calculators.TrainingInputs;
import clusterbook.calculator.catalog.Kind;
import clusterbook.calculator.estimate.inference.Engine;
import clusterbook.calculator.estimate.model.Model;
import clusterbook.calculator.estimate.model.Precision;
import clusterbook.calculator.estimate.model.WeightFormat;
import clusterbook.calculator.estimate.network.Accelerator;
import clusterbook.calculator.estimate.network.Platform;
import clusterbook.calculator.inputs.Group;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.json.JsonObject;
import clusterbook.calculator.quantity.Decimal;
import clusterbook.calculator.result.Result;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a plan was asked: the workload with its fixed inputs, and the choices that stay open. */
final class PlanQuestion {
  private static final List<WeightFormat> SMALLER =
      List.of(WeightFormat.FP8, WeightFormat.FP4, WeightFormat.INT4);

  private static final List<WeightFormat> SMALLER_GGUF =
      List.of(WeightFormat.Q8_0, WeightFormat.Q4_K_M);

  private final Calculator workload;
  private final Request fixed;
  private final ModelInputs model;

  private final List<PlanStock> stocks = new ArrayList<>();
  private final List<String> precisions = new ArrayList<>();
  private final Map<String, Model> loaded = new HashMap<>();

  PlanQuestion(Calculator workload, Request asked) {
    this.workload = workload;
    Request request = asked.forAnother(workload.inputs(), Map.of());
    model = ModelInputs.of(request);
    fixed = trains() ? request.with(Map.of("global-batch", globalBatch(request))) : request;
    if (fixesGpu()) {
      stocks.add(PlanStock.of(fixed));
    } else {
      for (String id : request.catalog().offered(Kind.GPU)) {
        Request onIt = fixed.with(Map.of("gpu", id));
        if (isCandidate(Hardware.of(onIt).accelerator())) {
          addInOrder(PlanStock.of(onIt));
        }
      }
    }
    if (trains()) {
      boolean hasBf16 = Hardware.of(request).accelerator().hasBf16();
      precisions.add(
          (hasBf16 ? request : request.derive(TrainingInputs.PRECISION, "fp16"))
              .text(TrainingInputs.PRECISION));
      if (!request.isChosen(TrainingInputs.PRECISION)) {
        precisions.add(Precision.FP8.key());
      }
      return;
    }
    WeightFormat own = model.load(model.resolve(request)).weights().format();
    Engine engine = Engines.of(request, Hardware.of(request).accelerator(), own);
    own = Engines.format(request, engine, own);
    precisions.add(own.key());
    for (WeightFormat format : engine == Engine.LLAMA_CPP ? SMALLER_GGUF : SMALLER) {
      // Formats of about the same size are no step down.
      if (!request.isChosen(ModelInputs.WEIGHTS) && format.bits() + 1 < own.bits()) {
        precisions.add(format.key());
      }
    }
  }

  Calculator workload() {
    return workload;
  }

  boolean trains() {
    return workload instanceof TrainingCalculator;
  }

  boolean fixesGpu() {
    return fixed.isChosen(HardwareInputs.GPU) || fixed.isChosen(HardwareInputs.SYSTEM);
  }

  /** The likeliest winners first, since they set the bounds that skip the rest. */
  List<PlanStock> stocks() {
    return stocks;
  }

  /** The model's own or the given one, and then the lossier ones. */
  List<String> precisions() {
    return precisions;
  }

  String precisionOf(PlanSetup setup) {
    return setup.space().choices().getOrDefault(precisionInput(), "");
  }

  /** Null for a precision that the plan would choose though the GPU cannot compute in it. */
  @Nullable PlanSpace space(PlanStock stock, String precision) {
    Map<String, String> choices = new LinkedHashMap<>();
    choices.put("gpu", stock.gpu().id());
    choices.put(precisionInput(), precision);
    Request request = fixed.with(choices).withoutWorking();
    Precision arithmetic = trains() ? Precision.FP8 : Precision.FP4;
    boolean needed = precisions.indexOf(precision) > 0 && precision.equals(arithmetic.key());
    if (needed && Hardware.of(request).accelerator().arithmetic(arithmetic) != arithmetic) {
      return null;
    }
    if (trains()) {
      return new TrainingSpace(stock, choices, request, model.shape());
    }
    Model weights = loaded.get(precision);
    if (weights == null) {
      weights = model.load(model.resolve(request));
      loaded.put(precision, weights);
    }
    Accelerator gpu = Hardware.of(request).accelerator();
    if (!fixesGpu()
        && !Engines.of(request, gpu, weights.weights().format()).runsOn(gpu.platform())) {
      return null;
    }
    return new ServingSpace(stock, choices, request, weights);
  }

  /** A set-up as its own calculator sees it. */
  Result open(PlanSetup setup) {
    return workload.compute(fixed.with(setup.choices()).withoutSweeps());
  }

  /** The workload's result where the plan chooses nothing, or the reason that there is none. */
  Result openAsGiven() {
    return workload.compute(fixed.with(Map.of()));
  }

  /** Whether a link to a set-up needs this input beside what the plan chose. */
  boolean fixes(Input input) {
    return fixed.isChosen(input)
        || input.group() == Group.SHAPE
        || input.type() == Input.Type.MODEL;
  }

  /** Other devices are planned for only when the reader names them. */
  private static boolean isCandidate(Accelerator gpu) {
    return (gpu.platform().isCudaLike() || gpu.platform() == Platform.XLA)
        && gpu.hasBf16()
        && !gpu.isIntegrated()
        && !gpu.item().fields().flag("announced", false);
  }

  private String precisionInput() {
    return (trains() ? TrainingInputs.PRECISION : ModelInputs.WEIGHTS).name();
  }

  private void addInOrder(PlanStock stock) {
    int at = 0;
    while (at < stocks.size() && value(stocks.get(at)) >= value(stock)) {
      at++;
    }
    stocks.add(at, stock);
  }

  private double value(PlanStock stock) {
    JsonObject gpu = stock.gpu().fields();
    double resource =
        trains() ? gpu.object("flops").number("bf16", 0) : gpu.number("memory-bandwidth", 0);
    return resource * gpu.number("memory", 0) / stock.price();
  }

  /** The given one, or the usual one rounded so that every number of replicas can share it. */
  private static String globalBatch(Request request) {
    if (request.isChosen(TrainingInputs.GLOBAL_BATCH)) {
      return request.text(TrainingInputs.GLOBAL_BATCH);
    }
    double odd = Hardware.of(request).withGpus(1).request().quantity(HardwareInputs.GPUS).value();
    while (odd % 2 == 0) {
      odd /= 2;
    }
    double batch =
        odd
            * request.chosenCount(TrainingInputs.MICRO_BATCH, 1)
            * request.chosenCount(TrainingInputs.ACCUMULATION, 1);
    while (batch * Math.sqrt(2) < TrainingBatches.usualGlobal(request)) {
      batch *= 2;
    }
    return Decimal.plain(batch);
  }
}
