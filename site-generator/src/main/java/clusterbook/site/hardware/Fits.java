package clusterbook.site.hardware;

import clusterbook.calculator.calculators.Hardware;
import clusterbook.calculator.calculators.HardwareInputs;
import clusterbook.calculator.calculators.InferenceCalculator;
import clusterbook.calculator.calculators.InferenceInputs;
import clusterbook.calculator.calculators.ModelInputs;
import clusterbook.calculator.calculators.Serving;
import clusterbook.calculator.catalog.Catalog;
import clusterbook.calculator.catalog.Constants;
import clusterbook.calculator.catalog.Item;
import clusterbook.calculator.catalog.ModelShape;
import clusterbook.calculator.catalog.ShapeField;
import clusterbook.calculator.estimate.inference.Deployment;
import clusterbook.calculator.estimate.inference.Engine;
import clusterbook.calculator.estimate.inference.Layout;
import clusterbook.calculator.estimate.inference.ServingMemory;
import clusterbook.calculator.estimate.inference.Workload;
import clusterbook.calculator.estimate.model.CacheFormat;
import clusterbook.calculator.estimate.model.Model;
import clusterbook.calculator.estimate.model.WeightFormat;
import clusterbook.calculator.estimate.network.Cluster;
import clusterbook.calculator.estimate.network.Routes;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.text.Notation;
import clusterbook.site.blocks.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The fewest GPUs that serve one request of a model, by the inference calculator's account of
 * memory and with its defaults. What a model needs of each GPU does not depend on which GPU it is,
 * so each need is worked out once.
 */
final class Fits {
  static final List<String> FORMATS = List.of("bf16", "fp8", "int4");
  private static final List<String> GGUF_FORMATS = List.of("bf16", "q8_0", "q4_k_m");
  static final int MOST_GPUS = 64;
  private static final int WIDEST_TP = 8;
  private static final Quantity MEMORY_SHARE = Quantity.of(0.9, Measure.SHARE);
  private static final Quantity TOKENS = Quantity.of(1024, Measure.TOKENS);

  static final Workload REQUEST =
      new Workload(TOKENS, TOKENS, Quantity.ZERO, Quantity.ZERO, Quantity.ZERO, Quantity.ZERO);

  /** A number of GPUs, how many of them share each layer, and the bytes that the fullest needs. */
  record Fit(String format, int gpus, int tp, double bytes) {
    int pp() {
      return gpus / tp;
    }
  }

  private final Catalog catalog;
  private final Map<String, List<Fit>> laddersByModel = new ConcurrentHashMap<>();

  Fits(Catalog catalog) {
    this.catalog = catalog;
  }

  /** Null where {@code most} GPUs are too few. */
  @Nullable Fit fewest(Sheet model, String format, Sheet gpu, int most) {
    if (gpu.word("form").equals("integrated")) {
      return alone(model, GGUF_FORMATS.get(FORMATS.indexOf(format)), gpu);
    }
    double usable = Objects.requireNonNull(gpu.quantity("memory")).value() * MEMORY_SHARE.value();
    int smallest = gpu.count("slices.smallest");
    boolean single = gpu.word("slices.single").equals("true");
    Item item = model.item();
    for (Fit fit :
        laddersByModel.computeIfAbsent(item.id() + " " + format, key -> ladder(item, format))) {
      boolean sold = fit.gpus() >= smallest || (fit.gpus() == 1 && single);
      if (sold && fit.gpus() <= most && fit.bytes() <= usable) {
        return fit;
      }
    }
    return null;
  }

  /** A computer with unified memory runs llama.cpp, by itself. */
  private @Nullable Fit alone(Sheet model, String format, Sheet gpu) {
    Map<String, String> inputs =
        Map.of("model", model.item().id(), "gpu", gpu.item().id(), "weights", format);
    Request asked =
        Request.read(new InferenceCalculator().inputs(), inputs, catalog, Notation.FLAG);
    Serving serving = Serving.resolve(asked, ModelInputs.of(asked).load(asked));
    ServingMemory memory =
        ServingMemory.of(
            serving.deployment(),
            REQUEST,
            serving.request().quantity(InferenceInputs.MEMORY_SHARE));
    return memory.maxBatch().value() > 0
        ? new Fit(format, 1, 1, memory.total(Quantity.ONE).value())
        : null;
  }

  /** The need on 1, 2, 4 and more GPUs. */
  private List<Fit> ladder(Item item, String format) {
    ModelShape shape = ModelShape.of(item.fields(), item.id());
    Model model = Model.of(shape, WeightFormat.named(format), CacheFormat.named("bf16"));
    Cluster any =
        Hardware.of(Request.read(HardwareInputs.ALL, Map.of(), catalog, Notation.FLAG))
            .withCluster(1)
            .cluster();
    Constants constants = Constants.of(catalog, "inference");
    Routes routes = Routes.of(catalog);
    List<Fit> ladder = new ArrayList<>();
    for (int gpus = 1; gpus <= MOST_GPUS; gpus *= 2) {
      int tp = tp(shape, gpus);
      int pp = gpus / tp;
      if (pp <= shape.number(ShapeField.LAYERS)) {
        Layout layout = new Layout(Quantity.of(tp), Quantity.of(pp), Quantity.ONE, Quantity.ONE);
        Deployment deployment = new Deployment(model, any, layout, Engine.VLLM, constants, routes);
        Quantity need = ServingMemory.of(deployment, REQUEST, MEMORY_SHARE).total(Quantity.ONE);
        ladder.add(new Fit(format, gpus, tp, need.value()));
      }
    }
    return ladder;
  }

  /** The widest tensor group among which the heads divide. */
  private static int tp(ModelShape shape, int gpus) {
    int tp = Math.min(gpus, WIDEST_TP);
    while (!shape.layers().splitsHeads(tp)) {
      tp /= 2;
    }
    return tp;
  }
}
