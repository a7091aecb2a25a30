package clusterbook.calculator.estimate.limits;

import clusterbook.calculator.estimate.inference.Workload;
import clusterbook.calculator.estimate.model.Attention;
import clusterbook.calculator.estimate.model.Model;
import clusterbook.calculator.estimate.model.Parameters;
import clusterbook.calculator.estimate.model.Weights;
import clusterbook.calculator.estimate.network.Accelerator;
import clusterbook.calculator.layers.Layers;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.quantity.Unit;
import org.jspecify.annotations.Nullable;

/**
 * What no engine can beat: memory and arithmetic at their peaks, with free links, every drafted
 * token accepted, and all the requests of a batch choosing the same experts.
 *
 * @param width the most GPUs that can work on one token at a time
 * @param reach the most GPUs that can work on one prompt
 */
public record ServingLimits(
    Model model,
    Workload workload,
    Accelerator gpu,
    Quantity gpus,
    Quantity width,
    Quantity reach) {

  /** Each step reads the weights that a token uses, and its request's cache. */
  public Quantity tpot() {
    Quantity bytes = weightsRead().plus(cacheRead());
    return perToken(bytes.per(gpu.bandwidth().times(width))).named("least-tpot");
  }

  public Quantity ttft() {
    Quantity reading = weightsRead().per(gpu.bandwidth().times(reach));
    return promptArithmetic().per(reach).max(reading).named("least-ttft");
  }

  public Quantity requestTime() {
    return ttft().plus(laterTokens().times(tpot())).named("least-request-time");
  }

  /** With a {@code concurrency} of null, a batch may be of any size. */
  public Quantity throughput(@Nullable Quantity concurrency) {
    Quantity answering = laterTokens().times(model.parameters().flopPerToken()).per(peak());
    Quantity reading = perToken(laterTokens().times(cacheRead()).per(gpu.bandwidth()));
    Quantity time = promptArithmetic().plus(answering).max(reading).per(gpus).named("least-busy");
    if (concurrency != null) {
      time = time.max(requestTime().per(concurrency));
    }
    return workload.outputTokens().per(time).as(Measure.TOKEN_RATE);
  }

  /** On one GPU. Only a prompt's last token needs the output table. */
  private Quantity promptArithmetic() {
    Parameters parameters = model.parameters();
    Quantity each = parameters.multiplied().minus(parameters.table()).times(Unit.FLOP.withValue(2));
    Quantity tokens = workload.newInputTokens();
    Quantity attention = Attention.sequenceFlop(model.shape(), tokens).per(Peaks.flops(gpu, 0));
    return tokens.times(each).per(peak()).plus(attention).named("prompt-arithmetic");
  }

  private Quantity weightsRead() {
    Weights weights = model.weights();
    Layers layers = model.layers();
    Quantity chosen =
        layers.hasExperts()
            ? weights.experts().times(layers.experts().active()).per(layers.experts().count())
            : Quantity.ZERO;
    return Quantity.sum(weights.layers(), chosen, weights.head()).named("weights-read");
  }

  /** The mean of the first step's and the last's. A cached prefix may be read once for all. */
  private Quantity cacheRead() {
    Quantity first = workload.newInputTokens();
    Quantity last = first.plus(laterTokens());
    return leastRead(first).plus(leastRead(last)).per(2).named("kv-bytes");
  }

  /** Sparse attention reads less than it holds, and nothing has to be moved twice. */
  private Quantity leastRead(Quantity context) {
    return model.cache().size(context).min(model.cache().trafficPerGpu(context, Quantity.ONE));
  }

  private Quantity perToken(Quantity perStep) {
    Quantity drafted = workload.draftTokens();
    return drafted.value() > 0 ? perStep.per(drafted.plus(1)) : perStep;
  }

  private Quantity laterTokens() {
    return workload.outputTokens().minus(1);
  }

  private Quantity peak() {
    return Peaks.flops(gpu, model.weights().format().bits());
  }
}
