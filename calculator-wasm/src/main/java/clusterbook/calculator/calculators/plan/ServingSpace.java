package clusterbook.calculator.calculators.plan;

import clusterbook.calculator.calculators.InferenceCalculator;
import clusterbook.calculator.calculators.InferenceInputs;
import clusterbook.calculator.calculators.OnlyFor;
import clusterbook.calculator.calculators.Serving;
import clusterbook.calculator.calculators.Splits;
import clusterbook.calculator.estimate.inference.Deployment;
import clusterbook.calculator.estimate.inference.Engine;
import clusterbook.calculator.estimate.inference.Layout;
import clusterbook.calculator.estimate.inference.ServingMemory;
import clusterbook.calculator.estimate.inference.ServingSpeed;
import clusterbook.calculator.estimate.inference.Workload;
import clusterbook.calculator.estimate.model.Model;
import clusterbook.calculator.estimate.network.Routes;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.quantity.Quantity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Ways to serve a model. More replicas of a layout cost more and are never slower, so the fewest
 * that meet a goal are found by bisection.
 */
@OnlyFor("inference")
final class ServingSpace extends PlanSpace {
  private static final List<Input> LAYOUT = List.of(Splits.TP, Splits.PP, Splits.EP);
  private static final int MAX_TP = 16;
  private static final int MAX_PP = 16;
  private static final int MAX_EP = 64;

  private final Deployment base;
  private final Routes routes;
  private final Workload workload;
  private final Quantity users;
  private final Quantity memoryShare;
  private final boolean expertsFixed;
  private final List<List<Integer>> layouts = new ArrayList<>();

  ServingSpace(PlanStock stock, Map<String, String> choices, Request request, Model model) {
    super(stock, choices);
    Map<String, String> oneGpu = Map.of("gpus", "1", "tp", "1", "pp", "1", "ep", "1");
    Serving serving = Serving.resolve(request.with(oneGpu), model);
    base = serving.deployment();
    routes = base.routes().remembered();
    workload = InferenceInputs.workload(request);
    users = request.quantity(InferenceInputs.CONCURRENCY);
    memoryShare = serving.request().quantity(InferenceInputs.MEMORY_SHARE);
    expertsFixed = request.isChosen(Splits.EP);
    // The degrees that were given and the ladder's top between them hold every factor worth trying.
    List<Integer> ladder = stock.ladder();
    int top = ladder.get(ladder.size() - 1);
    for (Input degree : LAYOUT) {
      int given = request.chosenCount(degree, 1);
      top *= top % given == 0 || (double) top * given > Integer.MAX_VALUE ? 1 : given;
    }
    Splits splits = new Splits(model.shape(), top);
    for (int pp : splits.tried(request, Splits.PP, 1, MAX_PP)) {
      for (int tp : splits.tried(request, Splits.TP, pp, MAX_TP)) {
        for (int ep : splits.triedExperts(request, tp, pp, MAX_EP)) {
          // Experts are spread beyond a tensor group in place of a pipeline, not beside one.
          boolean usual = ep <= tp || pp == 1 || expertsFixed || request.isChosen(Splits.PP);
          // llama.cpp splits by layer, unless it is told to try its experimental tensor split.
          usual &=
              base.engine() != Engine.LLAMA_CPP
                  || ((tp == 1 || request.isChosen(Splits.TP)) && (ep == 1 || expertsFixed));
          if (usual && splits.allows(tp, pp)) {
            layouts.add(List.of(tp, pp, ep));
          }
        }
      }
    }
  }

  @Override
  List<Input> layoutInputs() {
    return LAYOUT;
  }

  @Override
  int degrees() {
    return LAYOUT.size();
  }

  @Override
  int parts() {
    return layouts.size();
  }

  @Override
  void search(int part, PlanRanking ranking) {
    List<Integer> layout = layouts.get(part);
    int group = group(layout);
    double replica = (double) layout.get(0) * layout.get(1);
    // With a replica for each request, more GPUs would stand idle.
    int enough = stock().atLeast(users.value() * replica, group);
    int listed = atMost(ranking.ceiling(stock()), enough, group);
    int last = Math.max(listed, atMost(ranking.reach(), enough, group));
    if (last == 0 || !loads(layout)) {
      return;
    }
    ServingMemory memory = ServingMemory.of(deployment(layout, last), workload, memoryShare);
    PlanSetup fastest = setup(layout, last, memory);
    boolean meets = ranking.add(fastest);
    if (!fastest.fits()) {
      return;
    }
    int first =
        stock().atLeast(Math.ceil(users.value() / memory.maxBatch().value()) * replica, group);
    if (meets
        && first <= listed
        && (listed == last || ranking.add(setup(layout, listed, memory)))) {
      bisect(layout, first, listed, memory, ranking);
    }
    if (fastest.ttft() <= ranking.goal().ttft()) {
      chart(fastest, first, memory, ranking);
    }
  }

  @Override
  void tryAll(int gpus, PlanRanking ranking) {
    for (List<Integer> layout : layouts) {
      if (gpus % group(layout) == 0 && loads(layout)) {
        ranking.add(
            setup(layout, gpus, ServingMemory.of(deployment(layout, gpus), workload, memoryShare)));
      }
    }
  }

  /** Finds the fewest GPUs from {@code first} on that meet the goal, as {@code last} do. */
  private void bisect(
      List<Integer> layout, int first, int last, ServingMemory memory, PlanRanking ranking) {
    int low = first;
    int high = last;
    int probe = low;
    while (low < high) {
      if (ranking.add(setup(layout, probe, memory))) {
        high = probe;
      } else {
        low = stock().atLeast(probe + 1, group(layout));
      }
      // Most answers lie near the low end, so the probe doubles before it halves the gap.
      probe = stock().atLeast(Math.min(2 * probe, (low + high) / 2), group(layout));
      probe = Math.max(low, probe < high ? probe : before(high, group(layout)));
    }
  }

  /** Walks down the ladder; each count is at most as fast as the last one that was worked out. */
  private void chart(PlanSetup fastest, int first, ServingMemory memory, PlanRanking ranking) {
    List<Integer> counts = new ArrayList<>();
    int group = group(fastest.layout());
    for (int count = first; count < fastest.gpus(); count = stock().atLeast(2.0 * count, group)) {
      counts.add(0, count);
    }
    double time = fastest.time();
    for (int count : counts) {
      if (ranking.extendsFrontier(count * stock().price(), time)) {
        PlanSetup setup = setup(fastest.layout(), count, memory);
        ranking.add(setup);
        time = setup.time();
      }
    }
  }

  /** The most GPUs, in whole groups and up to {@code enough}, that a cost pays for; or 0. */
  private int atMost(double cost, int enough, int group) {
    return before(
        (int) Math.min(cost / stock().price(), Math.min(enough, stock().most())) + 1, group);
  }

  private int before(int gpus, int group) {
    int count = stock().below(gpus);
    while (count % group != 0) {
      count = stock().below(count);
    }
    return count;
  }

  private boolean loads(List<Integer> layout) {
    return expertsFixed || !InferenceCalculator.cutsFp8Blocks(deployment(layout, group(layout)));
  }

  /** The fewest GPUs that hold the whole model. */
  private static int group(List<Integer> layout) {
    return Math.max(layout.get(0), layout.get(2)) * layout.get(1);
  }

  private PlanSetup setup(List<Integer> layout, int gpus, ServingMemory memory) {
    Deployment deployment = deployment(layout, gpus);
    Quantity batch = users.per(deployment.layout().dp()).ceil();
    double load = memory.total(batch).value() / memory.limit().value();
    double cost = gpus * stock().price();
    if (batch.exceeds(memory.maxBatch())) {
      return new PlanSetup(this, gpus, layout, false, load, 0, 0, cost);
    }
    ServingSpeed speed = ServingSpeed.of(deployment, workload, users, batch);
    return new PlanSetup(
        this, gpus, layout, true, load, speed.ttft().value(), speed.tpot().value(), cost);
  }

  private Deployment deployment(List<Integer> layout, int gpus) {
    int tp = layout.get(0);
    int pp = layout.get(1);
    int replicas = gpus / (tp * pp);
    return new Deployment(
        base.model(),
        base.cluster().withGpus(count(gpus)),
        new Layout(count(tp), count(pp), count(layout.get(2)), count(replicas)),
        base.engine(),
        base.constants(),
        routes);
  }

  private static Quantity count(int count) {
    return Quantity.of(count).withoutWorking();
  }
}
