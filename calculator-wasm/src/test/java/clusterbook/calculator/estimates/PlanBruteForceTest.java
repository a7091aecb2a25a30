package clusterbook.calculator.estimates;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clusterbook.calculator.calculators.Calculators;
import clusterbook.calculator.catalog.Catalog;
import clusterbook.calculator.inputs.InputException;
import clusterbook.calculator.json.JsonObject;
import clusterbook.calculator.result.Link;
import clusterbook.calculator.result.Result;
import clusterbook.calculator.result.Table;
import clusterbook.calculator.text.Notation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** On a catalogue of four GPUs, a plan equals running every set-up through its own calculator. */
class PlanBruteForceTest {
  private static final List<String> GPUS = List.of("rtx-4090", "h100-sxm", "mi355x", "tpu-v6e");
  private static final List<Integer> DEGREES = List.of(1, 2, 4, 8, 16, 32, 64);
  private static final double TOLERANCE = 1e-8;
  private static final Catalog CATALOG = smallCatalog();

  private final Random random = new Random(4);

  private record Tried(String gpu, double cost, double time, double ttft) {}

  @Test
  void serving() {
    int answered = 0;
    for (int round = 0; round < 24; round++) {
      String fixed =
          "model=%s weights=%s concurrency=%d input-tokens=%d %s"
              .formatted(
                  pick("llama-3.1-8b", "llama-3.1-70b", "qwen3-30b-a3b"),
                  pick("bf16", "int4"),
                  pick(1, 3, 20, 150, 700),
                  pick(256, 4096),
                  pick("", "", "tp=2", "pp=1", "gpus=16"));
      double tpot = pick(0.015, 0.03, 0.08, 0.2);
      double ttft = pick(0.15, 1.0, 100.0);
      Result plan = run("plan", fixed + " max-tpot=" + tpot + " max-ttft=" + ttft);
      List<Tried> cheapest = new ArrayList<>();
      for (String gpu : GPUS) {
        List<Tried> meeting = new ArrayList<>();
        for (int gpus = 1; gpus <= 64 && meeting.isEmpty(); gpus++) {
          meeting.addAll(serve(fixed, gpu, gpus));
          meeting.removeIf(tried -> tried.time() > tpot || tried.ttft() > ttft);
        }
        meeting.stream().min(Comparator.comparing(Tried::time)).ifPresent(cheapest::add);
      }
      // Past 64 GPUs the brute force has no opinion.
      List<Link> offered = links(plan, "setups");
      offered.removeIf(link -> Integer.parseInt(link.inputs().get("gpus")) > 64);
      assertSame(cheapest, offered, plan);
      answered += offered.size();
    }
    assertTrue(answered > 40, "only " + answered + " set-ups were compared");
  }

  @Test
  void training() {
    int answered = 0;
    for (int round = 0; round < 12; round++) {
      String fixed =
          "model=%s precision=bf16 tokens=1B seq-len=%d global-batch=%d method=%s %s"
              .formatted(
                  pick("llama-3.2-3b", "llama-3.1-70b", "mixtral-8x7b"),
                  pick(1024, 8192),
                  pick(4, 24, 64),
                  pick("full", "full", "lora"),
                  pick("", "", "pp=2", "gpus=32"));
      double deadline = pick(2, 12, 200) * 3600.0;
      double budget = pick(300.0, 3000.0, 1e6);
      Result plan =
          run("plan", "workload=training deadline=" + deadline + " budget=" + budget + " " + fixed);
      List<Tried> all = new ArrayList<>();
      List<Tried> cheapest = new ArrayList<>();
      for (String gpu : GPUS) {
        List<Tried> own = new ArrayList<>();
        for (int gpus = 1; gpus <= 16_384; gpus *= 2) {
          own.addAll(train(fixed, gpu, gpus));
        }
        all.addAll(own);
        own.stream()
            .filter(tried -> tried.time() <= deadline && tried.cost() <= budget)
            .min(Comparator.comparing(Tried::cost))
            .ifPresent(cheapest::add);
      }
      assertSame(cheapest, links(plan, "setups"), plan);
      answered += cheapest.size();
      for (Link link : links(plan, "frontier")) {
        Tried point = open(link);
        double slack = 1 - TOLERANCE;
        assertFalse(
            all.stream()
                .anyMatch(t -> t.cost() < point.cost() * slack && t.time() < point.time() * slack),
            link + " is beaten");
      }
    }
    assertTrue(answered > 15, "only " + answered + " set-ups were compared");
  }

  private static void assertSame(List<Tried> cheapest, List<Link> offered, Result plan) {
    cheapest.sort(Comparator.comparing(Tried::cost));
    List<Tried> found = offered.stream().map(PlanBruteForceTest::open).toList();
    String what = plan.inputs() + "\n" + cheapest + "\n" + offered;
    assertEquals(
        cheapest.stream().map(Tried::gpu).toList(), found.stream().map(Tried::gpu).toList(), what);
    for (int i = 0; i < found.size(); i++) {
      assertEquals(1, found.get(i).cost() / cheapest.get(i).cost(), TOLERANCE, what);
      assertEquals(1, found.get(i).time() / cheapest.get(i).time(), TOLERANCE, what);
    }
  }

  private static List<Tried> serve(String fixed, String gpu, int gpus) {
    List<Tried> all = new ArrayList<>();
    for (int tp : DEGREES.subList(0, 5)) {
      for (int pp : DEGREES.subList(0, 5)) {
        for (int ep : fixed.contains("a3b") ? DEGREES : List.of(1)) {
          if (gpus % (Math.max(tp, ep) * pp) == 0
              && (ep == 1 || ep == tp || (ep > tp && pp == 1))) {
            tryOne("inference", fixed, gpu, gpus, "tp=" + tp + " pp=" + pp + " ep=" + ep, all);
          }
        }
      }
    }
    return all;
  }

  private static List<Tried> train(String fixed, String gpu, int gpus) {
    int batch = Integer.parseInt(Handbook.inputs(fixed).get("global-batch"));
    List<Tried> all = new ArrayList<>();
    for (int tp : DEGREES.subList(0, 4)) {
      for (int pp : DEGREES) {
        int dp = gpus / (tp * pp);
        for (int ep : fixed.contains("mixtral") ? DEGREES : List.of(1)) {
          for (int zero : dp == 1 ? List.of(0) : pp > 1 ? List.of(1) : List.of(1, 3)) {
            if (dp > 0 && batch % dp == 0 && (ep == 1 || ep > tp)) {
              String layout = "tp=%d pp=%d ep=%d zero=%d".formatted(tp, pp, ep, zero);
              tryOne("training", fixed, gpu, gpus, layout, all);
            }
          }
        }
      }
    }
    return all;
  }

  private static void tryOne(
      String calculator, String fixed, String gpu, int gpus, String layout, List<Tried> fitting) {
    Map<String, String> inputs = Handbook.inputs("gpu=" + gpu + " gpus=" + gpus + " " + layout);
    for (Map.Entry<String, String> input : Handbook.inputs(fixed).entrySet()) {
      if (!input
          .getValue()
          .equals(inputs.computeIfAbsent(input.getKey(), key -> input.getValue()))) {
        return;
      }
    }
    if (!fixed.contains("gpus=") && !isSold(gpu, gpus)) {
      return;
    }
    try {
      Result result = Calculators.named(calculator).run(inputs, CATALOG, Notation.FLAG);
      if (result.verdict("fits").isTrue()) {
        fitting.add(tried(result));
      }
    } catch (InputException impossibleLayout) {
      // Nothing to add.
    }
  }

  /** The MI355X is offered by the node only, and a TPU v6e in slices. */
  private static boolean isSold(String gpu, int gpus) {
    return switch (gpu) {
      case "mi355x" -> gpus % 8 == 0;
      case "tpu-v6e" -> List.of(1, 4, 8, 16, 32, 64, 128).contains(gpus) || gpus % 256 == 0;
      default -> List.of(1, 2, 4).contains(gpus) || gpus % 8 == 0;
    };
  }

  private static Tried open(Link link) {
    Result result = Calculators.named(link.calculator()).run(link.inputs(), CATALOG, Notation.FLAG);
    assertTrue(result.verdict("fits").isTrue(), link.toString());
    return tried(result);
  }

  private static Tried tried(Result result) {
    boolean serves = result.calculator().equals("inference");
    return new Tried(
        result.inputs().get("gpu"),
        Handbook.figure(result, serves ? "cost-per-hour" : "cost"),
        Handbook.figure(result, serves ? "tpot" : "duration"),
        serves ? Handbook.figure(result, "ttft") : 0);
  }

  static List<Link> links(Result plan, String table) {
    List<Link> links = new ArrayList<>();
    for (Table each : plan.tables()) {
      if (each.name().equals(table)) {
        each.rows().forEach(row -> links.add((Link) row.get(0)));
      }
    }
    return links;
  }

  private static Result run(String calculator, String inputs) {
    return Calculators.named(calculator).run(Handbook.inputs(inputs), CATALOG, Notation.FLAG);
  }

  private static Catalog smallCatalog() {
    Object json = DataFiles.catalog();
    ((Map<?, ?>) ((Map<?, ?>) json).get("gpus")).keySet().retainAll(GPUS);
    return Catalog.of(JsonObject.of(json));
  }

  @SafeVarargs
  private <T> T pick(T... values) {
    return values[random.nextInt(values.length)];
  }
}
