package clusterbook.calculator.estimates;

import static clusterbook.calculator.estimates.Handbook.figure;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.result.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What holds for any job, tried on seeded random ones. */
class TrainingPropertiesTest {
  private static final List<String> JOBS = jobs();

  private static List<String> jobs() {
    Random random = new Random(3);
    List<String> choices =
        List.of(
            "model llama-3.2-1b llama-3.1-70b gemma-3-27b qwen3-30b-a3b deepseek-v3 nemotron-h-56b",
            "gpu rtx-3090 rtx-4090 l40s a100-sxm-80gb h100-sxm h20 gb300 mi300x tpu-v6e",
            "gpus 16 32 256 4096",
            "tp 1 2 4",
            "pp 1 1 2",
            "vpp 1 3",
            "cp 1 2",
            "ep 1 4 8",
            "zero 0 1 2 3",
            "method full full lora qlora",
            "precision bf16 fp16 fp8 fp4",
            "framework megatron fsdp deepspeed transformers maxtext",
            "optimizer adam adam-bf16 adam-8bit adafactor sgd muon",
            "offload none none optimizer parameters",
            "recompute none selective full",
            "flash-attention true false",
            "sequence-parallel true false",
            "seq-len 128 4096 128K",
            "micro-batch 1 8",
            "accumulation 1 16",
            "network ib-ndr roce-200g eth-25g");
    List<String> jobs = new ArrayList<>();
    while (jobs.size() < 120) {
      StringBuilder job = new StringBuilder();
      for (String choice : choices) {
        List<String> words = List.of(choice.split(" "));
        job.append(words.get(0) + "=" + words.get(1 + random.nextInt(words.size() - 1)) + " ");
      }
      jobs.add(job.toString());
    }
    return jobs;
  }

  static double state(Result result) {
    return sum(result, "weights-per-gpu", "gradients-per-gpu", "optimizer-per-gpu");
  }

  private static double sum(Result result, String... names) {
    double sum = 0;
    for (String name : names) {
      assertTrue(figure(result, name) >= 0, name);
      sum += figure(result, name);
    }
    return sum;
  }

  @Test
  void noEstimateBeatsItsPhysicalLimit() {
    for (String job : JOBS) {
      Result result = Handbook.run("training", job);
      assertTrue(result.figure("mfu").quantity().high().value() <= 1, job);
      assertTrue(result.figure("scaling-efficiency").quantity().high().value() <= 1, job);
      assertTrue(figure(result, "step-time") >= figure(result, "dp-time"), job);
      if (job.contains("offload=none")) {
        double gpus = Double.parseDouble(result.inputs().get("gpus"));
        assertTrue(state(result) * gpus >= 0.999 * figure(result, "model-state"), job);
      }
    }
  }

  @Test
  void partsAddUpAndRangesHoldTheirEstimates() {
    for (String job : JOBS) {
      Result result = Handbook.run("training", job);
      double rest = sum(result, "activations-per-gpu", "buffers-per-gpu", "runtime-memory");
      assertEquals(1, (state(result) + rest) / figure(result, "memory-per-gpu"), 1e-12, job);
      double time = sum(result, "compute-time", "communication-time", "bubble-time");
      assertEquals(1, time / figure(result, "step-time"), 1e-12, job);
      for (String name : List.of("memory-per-gpu", "step-time", "mfu", "duration")) {
        Quantity estimate = result.figure(name).quantity();
        assertTrue(estimate.exceeds(estimate.low()) && estimate.high().exceeds(estimate), job);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "gpu-flops=300TFLOPS, gpu-flops=3PFLOPS",
    "gpu-flops=30PFLOPS, gpu-flops=40PFLOPS",
    "gpu-bandwidth=1TB/s, gpu-bandwidth=2TB/s",
    "nics-per-node=1, nics-per-node=4",
    "oversubscription=3, oversubscription=1",
    "link=pcie-4-x8, link=pcie-4-x16"
  })
  void betterHardwareNeverSlowsAJob(String worse, String better) {
    for (String job : JOBS) {
      double slow = figure("training", job + worse, "step-time");
      assertTrue(figure("training", job + better, "step-time") <= slow * (1 + 1e-12), job);
    }
  }

  @Test
  void aHigherZeroStageNeverNeedsMoreForModelState() {
    for (String job : JOBS) {
      double before = Double.MAX_VALUE;
      for (int zero = 0; zero <= 3; zero++) {
        double state = state(Handbook.run("training", job + "zero=" + zero));
        assertTrue(state <= before, job + "zero=" + zero);
        before = state;
      }
    }
  }
}
