package clusterbook.calculator.estimates;

import static clusterbook.calculator.estimates.Handbook.errors;
import static clusterbook.calculator.estimates.Handbook.figure;
import static clusterbook.calculator.estimates.Handbook.notes;
import static clusterbook.calculator.estimates.Handbook.run;
import static org.junit.jupiter.api.Assertions.assertEquals;

import clusterbook.calculator.result.Result;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelTest {
  private static final double GIB = 1 << 30;

  /** 2 layers of width 64, with 4 heads of 16, 2 KV heads, a block of 128 and 100 words. */
  private static final String TINY =
      """
      {"model_type": "llama", "num_hidden_layers": 2, "hidden_size": 64, "vocab_size": 100,
       "num_attention_heads": 4, "num_key_value_heads": 2, "intermediate_size": 128}
      """;

  private static final double TINY_PARAMETERS =
      2 * (2 * 64 * 64 + 2 * 64 * 32 + 3 * 64 * 128 + 2 * 64) + 64 + 2 * 100 * 64;

  @Test
  void groupedHeadsShrinkTheCache() {
    assertEquals(GIB, figure("model", "model=llama-3.1-8b context=8192", "kv-size"));
  }

  @Test
  void aHeadNeedNotBeHiddenSizeOverHeads() {
    Result qwen = run("model", "model=qwen3-coder-480b-a35b");
    assertEquals(253_952, figure(qwen, "kv-per-token"));
    assertEquals(480_154_875_392.0, figure(qwen, "parameters"));
    assertEquals(35_474_765_312.0, figure(qwen, "active-parameters"));
    assertEquals(69.1e9, figure(qwen, "flop-per-token"), 0.05e9);
  }

  @Test
  void windowLayersStopGrowingAtTheirWindow() {
    assertEquals(10.41, figure("model", "model=gemma-3-27b context=128K", "kv-size") / GIB, 0.005);
    assertEquals(4.504, figure("model", "model=gpt-oss-120b context=128K", "kv-size") / GIB, 5e-4);
  }

  @Test
  void stateLayersKeepAFixedSize() {
    double entry = 2 * 2 * 256 * 2;
    double state = 36 * (32 * 128 * 128 + 3 * 8192) * 2;
    assertEquals(12 * entry + state, figure("model", "model=qwen3-next-80b context=1", "kv-size"));
    assertEquals(
        12 * entry * 1000 + state, figure("model", "model=qwen3-next-80b context=1000", "kv-size"));
  }

  @Test
  void expertsAreStoredButFewAreAtWork() {
    Result mixtral = run("model", "model=mixtral-8x7b");
    assertEquals(46_702_792_704.0, figure(mixtral, "parameters"));
    assertEquals(12.88e9, figure(mixtral, "active-parameters"), 0.005e9);
  }

  @Test
  void aFourBitGgufIsLargerThanFourBitsAWeight() {
    assertEquals(
        42.5e9, figure("model", "model=llama-3.1-70b weights=Q4_K_M", "weights-size"), 0.2e9);
  }

  @ParameterizedTest
  @CsvSource({"bf16,16", "fp8,8", "int8,8", "int4,4.15625", "fp4,4.5", "mxfp4,4.25"})
  void embeddingsAndNormsStayInSixteenBits(String format, double bits) {
    double spared = 2.0 * 128_256 * 4096 + 65 * 4096;
    assertEquals(
        (8_030_261_248.0 - spared) * bits / 8 + spared * 2,
        figure("model", "model=llama-3.1-8b weights=" + format, "weights-size"),
        1);
  }

  @Test
  void gptOssQuantisesOnlyItsExperts() {
    // The experts' biases stay in BF16.
    double experts = 36.0 * 128 * 3 * 2880 * 2880;
    assertEquals(
        experts * 4.25 / 8 + (116_829_156_672.0 - experts) * 2,
        figure("model", "model=gpt-oss-120b weights=fp4", "weights-size"),
        1);
  }

  @Test
  void aConfigAndItsShapeGiveTheSameCount() {
    String shape = "layers=2 hidden-size=64 heads=4 kv-heads=2 ffn-size=128 vocab-size=100";
    assertEquals(TINY_PARAMETERS, figure("model", "model=custom " + shape, "parameters"));
    Result pasted = run("model", Map.of("model", "```json\r\n" + TINY + "```"));
    assertEquals(TINY_PARAMETERS, figure(pasted, "parameters"));
    assertEquals("custom", pasted.inputs().get("model"));
    assertEquals(TINY_PARAMETERS, figure(run("model", pasted.inputs()), "parameters"));
  }

  @Test
  void whatCannotBeCountedIsNamed() {
    assertEquals(
        List.of(
            "model: the architecture \"rwkv\" is not supported;"
                + " choose custom and give its shape"),
        errors(
            "model",
            Map.of("model", TINY.replace("llama", "rwkv").replace("num_attention_heads", "x"))));
    assertEquals(
        List.of(
            "model: the config has no hidden_size; paste the whole config.json of a language model"),
        errors("model", Map.of("model", TINY.replace("hidden_size", "width"))));
    assertEquals(
        List.of("weights: the model's own weight format is unknown; choose the nearest"),
        errors(
            "model",
            Map.of(
                "model",
                TINY.replace("}", ", \"quantization_config\": {\"quant_method\": \"x\"}}"))));
  }

  @Test
  void anImpossibleShapeNamesItsField() {
    assertEquals(
        List.of("kv-heads: kv-heads must divide heads (32) evenly"),
        errors("model", "model=custom heads=32 kv-heads=5"));
  }

  @Test
  void aContextPastTheModelsGetsANote() {
    assertEquals(List.of("context-exceeded"), notes(run("model", "model=llama-2-7b context=4097")));
    assertEquals(List.of(), notes(run("model", "model=llama-2-7b context=4096")));
  }
}
