package clusterbook.calculator.estimates;

import static clusterbook.calculator.estimates.Handbook.errors;
import static clusterbook.calculator.estimates.Handbook.figure;
import static clusterbook.calculator.estimates.Handbook.notes;
import static clusterbook.calculator.estimates.Handbook.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clusterbook.calculator.result.Result;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A pasted config's quantisation gives the bits of each group of tensors, and so does its link. */
class QuantizedConfigTest {
  /** One dense layer, and three with eight experts and a shared one. */
  private static final String MODEL =
      """
      {"model_type": "glm4_moe", "hidden_size": 512, "intermediate_size": 1024, "vocab_size": 2000,
       "num_hidden_layers": 4, "num_attention_heads": 8, "num_key_value_heads": 8, "head_dim": 64,
       "n_routed_experts": 8, "n_shared_experts": 1, "num_experts_per_tok": 2,
       "moe_intermediate_size": 256, "first_k_dense_replace": 1, "tie_word_embeddings": false, %s}
      """;

  private static final double ATTENTION = 4 * 4 * 512 * 512;
  private static final double DENSE = 3 * 512 * 1024;
  private static final double SHARED = 3 * 3 * 512 * 256;
  private static final double EXPERTS = 8 * SHARED;
  private static final double HEAD = 2000 * 512;

  private static Map<String, String> config(String entry) {
    return Map.of("model", MODEL.formatted(entry.replace('\'', '"')));
  }

  private static Map<String, String> quantised(String settings) {
    return config("'quantization_config': {" + settings + "}");
  }

  /** The bits are those of attention, the dense block, shared and routed experts, and the head. */
  private static void assertBits(String settings, String format, double... bits) {
    Result pasted = run("model", quantised(settings));
    double[] parameters = {ATTENTION, DENSE, SHARED, EXPERTS, HEAD};
    double bytes = 2 * figure(pasted, "parameters");
    for (int i = 0; i < bits.length; i++) {
      bytes -= parameters[i] * (16 - bits[i]) / 8;
    }
    for (Result result : List.of(pasted, run("model", pasted.chosen()))) {
      assertEquals(format, result.inputs().get("weights"));
      assertEquals(bytes, figure(result, "weights-size"), bytes * 1e-5, result.inputs().toString());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          'quant_method': 'awq', 'bits': 4, 'group_size': 128 | int4 | 4.15625
          'quant_method': 'awq', 'bits': 4, 'group_size': 32, 'zero_point': false | int4 | 4.5
          'quant_method': 'gptq', 'bits': 4, 'group_size': 32, 'sym': true | int4 | 4.625
          'quant_method': 'gptq', 'bits': 4, 'group_size': -1 | int4 | 4
          'quant_method': 'gptq', 'bits': 8, 'group_size': 128 | int8 | 8.1875
          'quant_method': 'fp8', 'weight_block_size': [128, 128] | fp8 | 8
          'quant_method': 'bitsandbytes', 'load_in_4bit': true | nf4 | 4.5
          'quant_method': 'bitsandbytes', 'load_in_4bit': true, 'bnb_4bit_use_double_quant': true | nf4 | 4.126953
          'quant_method': 'bitsandbytes', 'load_in_8bit': true | int8 | 8
          'quant_method': 'modelopt', 'quant_algo': 'NVFP4' | fp4 | 4.5
          'quant_algo': 'W4A16_AWQ', 'group_size': 128 | int4 | 4.125
          'config_groups': {'a': {'weights': {'type': 'float', 'num_bits': 4, 'group_size': 32}}} | mxfp4 | 4.25
          'config_groups': {'a': {'weights': {'num_bits': 4, 'group_size': 64, 'symmetric': false}}} | int4 | 4.3125
          """)
  void scalesAndZeroPointsAreCounted(String settings, String format, double bits) {
    assertBits(settings, format, bits, bits, bits, bits);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          'gate', 'lm_head', 're:.*mlp.gate$', 'model.layers.4*', 'mtp*' ; 8 ; 8 ; 8 ; 8
          'model.vision_tower.encoder.layers.0.self_attn.q_proj', 'visual' ; 8 ; 8 ; 8 ; 8
          'model.layers.1.self_attn.q_norm', 're:.*layernorm' ; 8 ; 8 ; 8 ; 8
          'model.layers.*.self_attn' ; 16 ; 8 ; 8 ; 8
          'o_proj' ; 10 ; 8 ; 8 ; 8
          'model.language_model.layers.2.self_attn*' ; 10 ; 8 ; 8 ; 8
          'model.layers.0.' ; 10 ; 16 ; 8 ; 8
          'model.layers.0.mlp' ; 8 ; 16 ; 8 ; 8
          'model.layers.3.mlp' ; 8 ; 8 ; 10.66667 ; 10.66667
          're:model.layers.[0-1].self_attn.*', 're:.*layers.3.self_attn.*' ; 14 ; 8 ; 8 ; 8
          're:.*attn.*', 're:.*shared_experts.*', 're:.*mlp[.](gate|up|down)_proj.*' ; 16 ; 16 ; 16 ; 8
          """)
  void sparedModulesStayIn16Bits(
      String entries, double attention, double dense, double shared, double experts) {
    for (String key : List.of("ignore", "modules_to_not_convert", "exclude_modules")) {
      String settings = "'quant_method': 'fp8', '" + key + "': [" + entries + "]";
      assertBits(settings, "fp8", attention, dense, shared, experts);
    }
  }

  @Test
  void modulesMayHaveDifferentSchemes() {
    assertBits(
        """
        'config_groups': {
          'a': {'targets': ['re:.*self_attn.*', 'lm_head'], 'weights': {'type': 'float', 'num_bits': 8}},
          'b': {'targets': ['Linear'], 'weights': {'type': 'float', 'num_bits': 4, 'group_size': 16}}}
        """,
        "fp4",
        8,
        4.5,
        4.5,
        4.5,
        8);
    assertBits(
        """
        'quant_algo': 'MIXED_PRECISION', 'quantized_layers': {
          'model.layers.1.mlp.experts': {'quant_algo': 'NVFP4'},
          'model.layers.2.mlp.experts': {'quant_algo': 'NVFP4'},
          'model.layers.3.mlp.experts': {'quant_algo': 'FP8'}}
        """,
        "fp4",
        16,
        16,
        16,
        17 / 3.0);
    assertBits(
        """
        'quant_method': 'gptq', 'bits': 4, 'group_size': 32, 'lm_head': true,
        'dynamic': {'-:.*attn.*': {}, '+:.*(attn|shared).*': {'bits': 8}}
        """,
        "int4",
        16,
        4.625,
        8.75,
        4.625,
        4.625);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'quant_method': 'gptq', 'bits': 3",
        "'quant_algo': 'MIXED_PRECISION'",
        "'quant_method': 'fp8', 'ignore': ['re:^(?!.*experts).*']",
        "'quant_method': 'fp8', 'ignore': ['re:(.*)*(']"
      })
  void whatIsNotUnderstoodAsksForTheFormat(String settings) {
    assertEquals(
        List.of("weights: the model's own weight format is unknown; choose the nearest"),
        errors("model", quantised(settings)));
  }

  @Test
  void aConfigThatStatesNoQuantisationSaysWhatIsAssumed() {
    Result plain = run("model", config("'dtype': 'bfloat16'"));
    assertEquals(List.of("no-quantization-stated"), notes(run("model", plain.chosen())));
    Result wide = run("inference", config("'torch_dtype': 'float32'"));
    assertEquals("bf16", wide.inputs().get("weights"));
    assertTrue(notes(wide).contains("float32-checkpoint"));
    assertEquals(List.of(), notes(run("model", "config-dtype=fp32 weights=fp32 layers=2")));
  }

  @Test
  void aRuleHoldsOnlyForTheFormatThatItNames() {
    assertEquals(
        figure("model", "model=llama-3.1-8b weights=fp8", "weights-size"),
        figure(
            "model", "model=llama-3.1-8b weights=fp8 tensor-formats=int4(bits=6)", "weights-size"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"bits=4", "int4(bits=0)", "int4(router=fp8)", "q4_0(head=fp8)", "int4(head)"})
  void aRuleThatCannotBeReadIsRefused(String text) {
    String error = errors("model", "tensor-formats=" + text).get(0);
    assertTrue(error.startsWith("tensor-formats: ") && error.contains("write it like"), error);
  }
}
