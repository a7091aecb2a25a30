package clusterbook.calculator.estimate.inference;

import clusterbook.calculator.catalog.Constants;
import clusterbook.calculator.catalog.Item;
import clusterbook.calculator.estimate.network.Bottleneck;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;
import org.jspecify.annotations.Nullable;

/** Speed in the steady state, where a new request arrives whenever one ends. */
public record ServingSpeed(
    Quantity ttft,
    Quantity tpot,
    Quantity tpotFloor,
    Quantity requestTime,
    Quantity throughput,
    @Nullable Quantity expertsRead,
    Bottleneck bottleneck) {
  private static final String THROUGHPUT = "output-tokens-per-second";

  /**
   * The speed of a whole deployment.
   *
   * @param batch the requests on its fullest replica
   */
  public static ServingSpeed of(
      Deployment deployment, Workload workload, Quantity concurrency, Quantity batch) {
    Layout layout = deployment.layout();
    Quantity busyReplicas =
        layout.sharesExperts()
            ? layout.ep().per(layout.tp()).min(concurrency.per(batch)).named("busy-replicas")
            : Quantity.ONE;
    Prefill prefill = Prefill.of(deployment, workload, busyReplicas);
    Decode decode = Decode.of(deployment, workload, batch, busyReplicas);

    Constants constants = deployment.constants();
    Item gpu = deployment.cluster().gpu().item();
    Quantity output = workload.outputTokens();
    Quantity later = output.minus(1);
    Quantity others = otherPrompts(deployment, prefill, batch.minus(1), output);
    Quantity intake =
        deployment.engine().isInterpreted() ? constants.time("intake-time") : Quantity.ZERO;
    Quantity ttft =
        constants
            .ranged(Quantity.sum(prefill.alone(), intake).named("ttft"), "ttft", gpu)
            .rangeAbove(prefill.floor());
    Quantity tpot =
        constants
            .ranged(decode.tokenTime().plus(others.per(output)).named("tpot"), "tpot", gpu)
            .rangeAbove(decode.floor());
    Quantity requestTime =
        ttft.plus(later.times(tpot))
            .named("request-time")
            .within(
                ttft.low().plus(later.times(tpot.low())).value(),
                ttft.high().plus(later.times(tpot.high())).value());

    Quantity answering = later.times(decode.tokenTime());
    Quantity cycle = ttft.plus(answering).plus(others).named("cycle-time");
    Quantity leastCycle =
        prefill
            .floor()
            .plus(later.times(decode.floor()))
            .max(batch.times(prefill.arithmetic()).per(layout.pp()));
    Quantity tokens = concurrency.times(output);
    Quantity throughput = tokens.per(cycle).as(Measure.TOKEN_RATE).named(THROUGHPUT);
    // Runs of llama.cpp are published as times, so its throughput errs as a whole request does.
    Quantity ranged =
        deployment.engine() == Engine.LLAMA_CPP
            ? throughput.within(
                throughput.value() * requestTime.value() / requestTime.high().value(),
                throughput.value() * requestTime.value() / requestTime.low().value())
            : constants.ranged(throughput, THROUGHPUT, gpu);
    return new ServingSpeed(
        ttft,
        tpot,
        decode.floor(),
        requestTime,
        ranged.rangeBelow(tokens.per(leastCycle)),
        deployment.hasExperts() ? decode.pass().expertsRead().named("experts-read") : null,
        deployment.overlapsStages() && 2 * batch.value() <= layout.pp().value()
            ? Bottleneck.PIPELINE_BUBBLE
            : bottleneck(prefill.step(), decode.step(), answering.value() / cycle.value()));
  }

  /** While one request runs, each other place in the batch takes in one new prompt. */
  private static Quantity otherPrompts(
      Deployment deployment, Prefill prefill, Quantity prompts, Quantity steps) {
    Quantity time = prompts.times(prefill.added());
    if (!deployment.engine().mixesPrompts()) {
      // Answers stop for a pass of prompts alone; those that arrive close together share one.
      Quantity together =
          prompts.times(deployment.constants().number("gathering-steps")).per(steps);
      Quantity passes = prompts.per(together.plus(1)).named("prompt-passes");
      time = time.plus(passes.times(prefill.alone().minus(prefill.added())));
    }
    return (deployment.overlapsStages() ? time.times(deployment.stageShare()) : time)
        .named("other-prompts");
  }

  private static Bottleneck bottleneck(Step prefill, Step decode, double decodeShare) {
    Bottleneck worst = Bottleneck.COMPUTE;
    double most = 0;
    for (Bottleneck cause : Bottleneck.values()) {
      double share =
          decodeShare * decode.blame(cause) / decode.time().value()
              + (1 - decodeShare) * prefill.blame(cause) / prefill.time().value();
      if (share > most) {
        worst = cause;
        most = share;
      }
    }
    return worst;
  }
}
