package clusterbook.calculator.estimate.training;

import clusterbook.calculator.estimate.network.Collective;
import clusterbook.calculator.estimate.network.Route;
import clusterbook.calculator.quantity.Quantity;

/** What one micro-batch waits for while its activations travel between GPUs. */
final class LayerExchanges {
  private LayerExchanges() {}

  static Wait of(Job job, MicroBatch work) {
    Parallelism split = job.split();
    Quantity exposed = job.constants().share("exchange-exposed");
    Quantity size =
        job.tokens().times(job.hiddenSize()).times(Recipe.VALUE_BYTES).named("message-size");
    // A block exchanges once going forward and once going back, and a layer has two blocks.
    Quantity exchanges = job.stageLayers().times(job.withRepeat(2)).times(2);
    Wait wait = Wait.NONE;
    if (split.cp().value() > 1) {
      wait = context(job).of("cp").beside(work.ringWindow(), exposed).named("cp-wait");
    }
    if (split.tp().value() > 1) {
      Route route = job.route(split.tp(), Quantity.ONE);
      Wait tensor = Wait.on(job, route, route.time(Collective.ALL_REDUCE, size)).times(exchanges);
      // Only as a gather and a scatter, within one domain, can it be woven into the products.
      boolean woven = job.recipe().sequenceParallel() && !route.crossesNetwork();
      wait = wait.then(tensor, work.time(), woven ? exposed : Quantity.ONE, "tp");
    }
    if (split.ep().value() > 1) {

      Route route = job.route(split.ep(), Quantity.ONE);
      Quantity sent = size.times(tokenCopies(job, route)).per(split.tp());
      Wait experts =
          Wait.on(job, route, route.time(Collective.ALL_TO_ALL, sent))
              .times(exchanges.times(job.layers().expertLayers()).per(job.layers().count()));
      wait = wait.then(experts, work.time(), exposed, "ep");
    }
    if (split.isPipelined()) {
      Route route = job.route(split.pp(), job.cluster().gpus().per(split.pp()));
      Wait hops =
          Wait.on(job, route, route.sendTime(size.per(split.tp()))).times(job.chunks().times(2));
      wait = wait.then(hops, work.time(), job.constants().share("hop-exposed"), "pp");
    }
    return wait;
  }

  /** A token goes once to each GPU, or each distant domain, that has any of its experts. */
  private static Quantity tokenCopies(Job job, Route route) {
    Quantity places = route.crossesNetwork() ? route.span().domains() : job.split().ep();
    Quantity missed =
        Quantity.ONE.minus(Quantity.ONE.per(places)).power(job.layers().experts().active());
    return places.times(Quantity.ONE.minus(missed));
  }

  /** Keys and values go round the ring in each pass, and their gradients once. */
  private static Wait context(Job job) {
    Parallelism split = job.split();
    Route route = job.route(split.cp(), split.tp());
    Quantity width = job.model().kvWidth().per(split.tp().min(job.kvHeads()));
    Quantity size = job.tokens().times(split.cp()).times(width).times(Recipe.VALUE_BYTES);
    return Wait.on(job, route, route.time(Collective.ALL_GATHER, size))
        .times(job.attentionLayers().times(job.stageShare()).times(job.withRepeat(3)));
  }
}
