package clusterbook.site.browser;

import static clusterbook.site.browser.Step.paste;
import static clusterbook.site.browser.Step.pick;
import static clusterbook.site.browser.Step.reset;
import static clusterbook.site.browser.Step.type;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a form keeps of the reader's choices, and what it leaves to the calculator. */
class ChoicesTest {
  @Test
  void aDerivedLayoutDoesNotOutliveAReload() {
    CoreForm form =
        CoreForm.open("training", "")
            .take(pick("model", "llama-3.1-70b"))
            .take(type("gpus", "64"))
            .reload();
    assertEquals(List.of("model", "gpus"), form.result().list("chosen"));
    form.take(pick("model", "llama-3.1-405b")).take(type("gpus", "512"));
    assertEquals(
        CoreForm.open("training", "model=llama-3.1-405b gpus=512").outcome(), form.outcome());
    assertTrue(form.result().object("verdicts").flag("fits", false));
  }

  @Test
  void aTypedCountDoesNotBecomeADegree() {
    CoreForm form = CoreForm.open("inference", "").take(type("gpus", "4")).reload().embedShared();
    assertEquals(Map.of("gpus", "4"), form.chosen());
    assertEquals("2", form.take(type("gpus", "2")).input("tp"));
  }

  @Test
  void aChoiceThatEqualsItsDefaultIsStillAChoice() {
    CoreForm form = CoreForm.open("inference", "").take(type("concurrency", "1"));
    assertEquals(Map.of("concurrency", "1"), form.followSharedLink().chosen());
    assertEquals(Map.of(), form.take(reset("concurrency")).followSharedLink().chosen());
  }

  @Test
  void anAttributeThatTheReaderUnsetsStaysUnset() {
    assertEquals(
        Map.of(), CoreForm.open("inference", "gpus=4").take(reset("gpus")).reload().chosen());
  }

  @Test
  void aPastedModelKeepsItsFormatUntilAnotherIsPicked() {
    CoreForm plan =
        CoreForm.open("plan", "gpu=h100-sxm").take(paste("model.config", Step.AWQ_CONFIG));
    assertTrue(
        plan.result().text("summary", "").contains("int4"), plan.result().text("summary", ""));
    assertEquals(plan.outcome(), plan.reload().outcome());

    CoreForm form =
        CoreForm.open("inference", "").take(paste("model.config", Step.AWQ_CONFIG)).reload();
    assertEquals("int4", form.input("weights"));
    assertEquals("bf16", form.take(pick("model", "llama-3.1-8b")).input("weights"));
  }

  @Test
  void aConfigInAnAttributeIsItsShape() {
    CoreForm form = CoreForm.open("model", Map.of("model", Step.AWQ_CONFIG, "vocab-size", "1000"));
    assertEquals(
        List.of("80", "1000", "int4"),
        List.of(form.input("layers"), form.input("vocab-size"), form.input("weights")));
  }

  @Test
  void aCustomModelStartsWithTheShapeAndFormatBeforeIt() {
    CoreForm form = CoreForm.open("model", "model=gpt-oss-120b");
    double size = form.figure("weights-size");
    assertEquals(size, form.take(pick("model", "custom")).figure("weights-size"));
    assertEquals("mxfp4", form.reload().input("weights"));
  }

  @Test
  void aLockedInputKeepsItsValueThoughItWasDerived() {
    CoreForm author = CoreForm.open("inference", "model=deepseek-v3 gpu=b200");
    assertEquals("8", author.input("gpus"));
    assertEquals("8", author.embedShared("gpus").take(pick("gpu", "h100-sxm")).input("gpus"));
    CoreForm byHand = CoreForm.open("inference", "model=deepseek-v3 gpu=b200 lock=gpus");
    assertEquals(
        "8", byHand.take(pick("gpu", "h100-sxm")).take(type("gpus", "16")).reload().input("gpus"));
    assertEquals("16", author.take(pick("gpu", "h100-sxm")).input("gpus"));
  }

  @Test
  void aLockedGpuLocksItsSystem() {
    assertEquals(
        "h100-sxm",
        CoreForm.open("inference", "lock=gpu").take(pick("system", "dgx-b200")).input("gpu"));
    assertEquals(
        "b200",
        CoreForm.open("inference", "system=dgx-b200 lock=system")
            .take(pick("gpu", "h100-sxm"))
            .input("gpu"));
  }

  @Test
  void ofAGpuAndASystemTheLaterWins() {
    CoreForm form =
        CoreForm.open("inference", "")
            .take(pick("gpu", "h200-sxm"))
            .take(pick("system", "dgx-b200"));
    assertEquals("b200", form.input("gpu"));
    assertEquals(Map.of("gpu", "h200-sxm"), form.take(pick("gpu", "h200-sxm")).chosen());
    CoreForm compare =
        CoreForm.open("compare", "a-gpu=h200-sxm").take(pick("a-system", "dgx-b200"));
    assertEquals(Map.of("a-system", "dgx-b200"), compare.chosen());
  }

  @Test
  void theExampleStaysWhenASetUpIsEdited() {
    CoreForm form = CoreForm.open("compare", "");
    double example = form.figure("b-output-tokens-per-second");
    assertEquals(
        example, form.take(type("a-gpus", "2")).reload().figure("b-output-tokens-per-second"));
  }

  @ParameterizedTest
  @CsvSource({
    "plan, gpu=h100-sxm, max-ttft, 500, 0.5",
    "plan, gpu=h100-sxm, max-ttft, 2 s, 2",
    "plan, workload=training gpu=h100-sxm gpus=8, deadline, 30, 2592000",
    "plan, workload=training gpu=h100-sxm gpus=8, deadline, 2 weeks, 1209600",
    "collective, '', size, 16, 16000000000",
    "collective, '', network-bandwidth, 400, 50000000000",
    "scaling, lang=ru, power, 10.2, 10200",
    "cost, '', utilisation, 70, 0.7",
    "cost, lang=tr, utilisation, 0.7, 0.7",
    "audit, claim-of=ttft, claim, 500, 0.5 s"
  })
  void aFieldReadsABareNumberAsPeopleMeanIt(
      String calculator, String attributes, String input, String typed, String value) {
    assertEquals(
        value,
        CoreForm.open(calculator, attributes).take(type(input, typed)).reload().input(input));
  }

  @Test
  void aMistakeIsStillOneAfterAReload() {
    // As a flag, this would be a valid number of seconds.
    CoreForm form = CoreForm.open("plan", "workload=training").take(type("deadline", "1000000"));
    assertEquals(Set.of("deadline"), form.errors().keySet());
    assertEquals(Set.of("deadline"), form.reload().errors().keySet());
    assertFalse(CoreForm.open("model", "").take(paste("model.config", "{")).reload().hasResult());
  }

  @Test
  void aPasteWithTwoReadingsKeepsItsPagesNumberFormat() {
    Step runs = paste("runs", "1 1.000\n2 1.900\n4 3.700");
    CoreForm turkish = CoreForm.open("scaling", "lang=tr").take(runs).switchTo("en");
    assertEquals("comma", turkish.input("decimal-mark"));
    assertEquals(
        "point", CoreForm.open("scaling", "").take(runs).switchTo("tr").input("decimal-mark"));
    assertEquals(0.89, turkish.take(paste("runs", "1 1\n2 1.78")).figure("efficiency"), 1e-9);
  }
}
