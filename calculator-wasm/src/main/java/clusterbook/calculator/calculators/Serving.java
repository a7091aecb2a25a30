package clusterbook.calculator.calculators;

import clusterbook.calculator.catalog.Constants;
import clusterbook.calculator.estimate.inference.Deployment;
import clusterbook.calculator.estimate.inference.Engine;
import clusterbook.calculator.estimate.inference.Layout;
import clusterbook.calculator.estimate.model.Model;
import clusterbook.calculator.estimate.model.WeightFormat;
import clusterbook.calculator.estimate.network.Accelerator;
import clusterbook.calculator.estimate.network.Cluster;
import clusterbook.calculator.estimate.network.Routes;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;

/**
 * A resolved request to serve a model. Internal: this is no part of the core's API.
 *
 * @param request with the model, the hardware, the layout and the engine derived
 */
public record Serving(Request request, Deployment deployment) {
  /** Unless told how many GPUs there are, weights take at most this share of their memory. */
  private static final double USUAL_WEIGHT_SHARE = 0.75;

  /** llama.cpp takes what it needs, and has no setting that keeps a share free. */
  private static final Quantity WHOLE = Quantity.of(1, Measure.SHARE);

  public static Serving resolve(Request asked, Model published) {
    Hardware machine = Hardware.of(asked);
    Accelerator gpu = machine.accelerator();
    Engine engine = Engines.of(asked, gpu, published.weights().format());
    Engines.check(engine, gpu);
    WeightFormat format = Engines.format(asked, engine, published.weights().format());
    Model model =
        format == published.weights().format()
            ? published
            : Model.of(published.shape(), format, published.cache().format());
    double needed = model.weights().total().per(gpu.memory()).value() / USUAL_WEIGHT_SHARE;
    boolean one = gpu.isPersonal() || OffloadInputs.areChosen(asked);
    Hardware hardware = machine.withCluster(usualGpus(asked, one ? 1 : needed));
    Cluster cluster = hardware.cluster();
    Splits splits = new Splits(model.shape(), (int) cluster.gpus().value());
    Request request =
        hardware
            .request()
            .derive(InferenceInputs.ENGINE, engine.key())
            .derive(ModelInputs.WEIGHTS, format.key());
    request =
        engine == Engine.LLAMA_CPP
            ? withLayerSplit(request, splits).derive(InferenceInputs.MEMORY_SHARE, WHOLE)
            : withDegrees(request, splits, needed);
    request = hardware.withMemoryShare(request, InferenceInputs.MEMORY_SHARE);
    return new Serving(
        request,
        new Deployment(
            engine == Engine.LLAMA_CPP ? model.inGguf() : model,
            cluster,
            layout(request, model, splits),
            engine,
            Constants.of(request.catalog(), engine.calibration()),
            Routes.of(request.catalog())));
  }

  /** Unless told otherwise, llama.cpp deals the layers out to all the GPUs that it finds. */
  private static Request withLayerSplit(Request request, Splits splits) {
    int width = Math.max(request.chosenCount(Splits.TP, 1), request.chosenCount(Splits.EP, 1));
    return request
        .derive(Splits.TP, Quantity.ONE)
        .derive(Splits.PP, Quantity.of(splits.mostStages(width)));
  }

  /** Says where the layout is not quite the one that was asked for. */
  void noteSplits(ResultBuilder result) {
    Layout layout = deployment.layout();
    if (request.quantity(Splits.EP).exceeds(layout.ep())) {
      result.note("no-experts");
    }
    new Splits(deployment.model().shape(), (int) deployment.cluster().gpus().value())
        .noteUneven((int) layout.pp().value(), (int) layout.ep().value(), result);
  }

  /** One replica of the chosen layout, doubled until the weights leave room for a cache. */
  private static double usualGpus(Request request, double needed) {
    double stage = Math.max(request.chosenCount(Splits.TP, 1), request.chosenCount(Splits.EP, 1));
    double gpus = stage * request.chosenCount(Splits.PP, 1);
    while (!request.isChosen(Splits.TP) && gpus < needed) {
      gpus *= 2;
    }
    return Math.min(gpus, HardwareInputs.GPUS.max());
  }

  private static Request withDegrees(Request request, Splits splits, double needed) {
    boolean open = !request.isChosen(Splits.TP) && request.chosenCount(Splits.EP, 1) == 1;
    int stages = request.chosenCount(Splits.PP, open ? splits.usualPp(needed) : 1);
    return request
        .derive(Splits.PP, Quantity.of(stages))
        .derive(Splits.TP, Quantity.of(splits.usualTp(stages)));
  }

  private static Layout layout(Request request, Model model, Splits splits) {
    Quantity tp = request.quantity(Splits.TP);
    Quantity pp = request.quantity(Splits.PP);
    Quantity ep = request.quantity(Splits.EP);
    splits.check((int) tp.value(), (int) pp.value());
    if (model.layers().hasExperts()) {
      splits.checkExperts((int) tp.value(), (int) pp.value(), (int) ep.value());
    } else if (ep.value() > 1) {
      ep = Quantity.ONE;
    }
    Quantity replicas = request.quantity(HardwareInputs.GPUS).per(tp.times(pp));
    return new Layout(tp, pp, ep, replicas.as(Measure.COUNT).named("dp"));
  }
}
