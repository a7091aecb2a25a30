package clusterbook.calculator.estimates;

import static clusterbook.calculator.estimates.Handbook.ENGLISH;
import static clusterbook.calculator.estimates.Handbook.errors;
import static clusterbook.calculator.estimates.Handbook.figure;
import static clusterbook.calculator.estimates.Handbook.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clusterbook.calculator.result.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FamiliesTest {
  /** 2 layers of width 64, with 4 heads of 16, 2 KV heads, a block of 128 and 100 words. */
  private static final String KEYS =
      """
      "num_hidden_layers": 2, "hidden_size": 64, "vocab_size": 100, "num_attention_heads": 4,
      "num_key_value_heads": 2, "intermediate_size": 128, "hidden_act": "silu",
      "rope_theta": 10000, "eos_token_id": [2, 3], "rms_norm_eps": 1e-6, "use_cache": true
      """;

  private static final double PARAMETERS =
      2 * (2 * 64 * 64 + 2 * 64 * 32 + 3 * 64 * 128 + 2 * 64) + 64 + 2 * 100 * 64;

  /** Rows of text parameters, vision parameters and a config. */
  static List<String[]> counts() throws IOException {
    Path file = Handbook.ROOT.resolve("calculator-wasm/src/test/resources/families/counts.tsv");
    return Files.readAllLines(file).stream()
        .filter(line -> !line.startsWith("#"))
        .map(line -> line.split("\t", -1))
        .toList();
  }

  @Test
  void everyTypeAndItsLinkCountAsTransformersDoes() throws IOException {
    assertTrue(counts().size() > 140);
    for (String[] row : counts()) {
      Result pasted = run("model", Map.of("model", row[2]));
      for (Result result : List.of(pasted, run("model", pasted.chosen()))) {
        assertEquals(Double.parseDouble(row[0]), figure(result, "parameters"), row[2]);
        assertEquals("summary.model", result.summary().key(), row[2]);
        double tower = Double.parseDouble(row[1]);
        if (tower > 0) {
          assertEquals(tower, figure(result, "vision-parameters"), tower * 0.002, row[2]);
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"model", "inference", "training"})
  void anUnlistedTypeIsCountedAndTheHeadlineOfItsLinkSaysSo(String calculator) {
    Result pasted = run(calculator, config("novel", ""));
    for (Result result : List.of(pasted, run(calculator, pasted.chosen()))) {
      assertTrue(
          ENGLISH.text(result.summary()).startsWith("Assuming that this unknown model type"));
    }
    assertEquals(PARAMETERS, figure(run("model", config("novel", "")), "parameters"));
  }

  @Test
  void anUnlistedTypeMayHaveExpertsAndWindows() {
    Result result =
        run(
            "model",
            config(
                "novel",
                """
                , "num_experts": 8, "num_experts_per_tok": 2, "moe_intermediate_size": 32,
                "first_k_dense_replace": 1, "sliding_window": 10,
                "layer_types": ["sliding_attention", "full_attention"]
                """));
    assertEquals(PARAMETERS - 3 * 64 * 128 + 8 * (3 * 64 * 32 + 64), figure(result, "parameters"));
    assertEquals((8192 + 10) * 2 * 2 * 16 * 2, figure(result, "kv-size"));
  }

  @ParameterizedTest
  @CsvSource({
    "num_loops, 4",
    "share_kv, true",
    "lru_width, 256",
    "mamba_d_state, 16",
    "towers, [1]"
  })
  void anUnlistedTypeWithAKeyThatMayChangeItsShapeIsRefusedByName(String key, String value) {
    assertEquals(
        List.of(
            "model: the architecture \"novel\" is not supported, and its keys "
                + key
                + " may change its shape; choose custom and give its shape"),
        errors("model", config("novel", ", \"" + key + "\": " + value)));
  }

  @Test
  void anUnknownKindOfLayerIsRefusedByNameInAnyFamily() {
    assertEquals(
        List.of(
            "model: the architecture \"qwen3 + hyena\" is not supported; choose custom and give its shape"),
        errors("model", config("qwen3", ", \"layer_types\": [\"full_attention\", \"hyena\"]")));
  }

  @Test
  void aListOfLayersThatIsTooShortIsNamed() {
    assertEquals(
        List.of(
            "model: the config's layer_types has a value that cannot be used; check it against the published file"),
        errors("model", config("qwen3", ", \"layer_types\": [\"full_attention\"]")));
  }

  @Test
  void aWrapperSaysTheTypeOfATextConfigThatHasNone() {
    Result result =
        run(
            "model",
            Map.of("model", "{\"model_type\": \"llava\", \"text_config\": {" + KEYS + "}}"));
    assertEquals(PARAMETERS, figure(result, "parameters"));
    assertEquals("summary.model", result.summary().key());
  }

  @Test
  void nemotronsLayersMayBeAListOrAPattern() {
    String sizes =
        """
        , "head_dim": 16, "mamba_num_heads": 4, "mamba_head_dim": 32, "n_groups": 2,
        "ssm_state_size": 8,
        """;
    int channels = 128 + 2 * 2 * 8;
    double mamba = 64 * (128 + channels + 4) + 128 * 64 + channels * (4 + 1) + 3 * 4 + 128;
    double expected = mamba + 2 * 64 * 128 + 3 * 64 + 2 * 100 * 64;
    for (String layers :
        List.of(
            "\"hybrid_override_pattern\": \"M-\"", "\"layers_block_type\": [\"mamba\", \"mlp\"]")) {
      assertEquals(
          expected, figure(run("model", config("nemotron_h", sizes + layers)), "parameters"));
    }
  }

  @Test
  void plamoAlternatesMambaWithWindowedAttention() {
    Result result =
        run(
            "model",
            Map.of(
                "model",
                """
                {"model_type": "plamo2", "hidden_size": 2048, "hidden_size_per_head": 128,
                 "intermediate_size": 8192, "mamba_d_state": 64, "mamba_num_heads": 32,
                 "num_attention_heads": 16, "num_key_value_heads": 1, "num_hidden_layers": 16,
                 "vocab_size": 100000}
                """));
    double mamba = 3 * 2048 * 4096 + 4096 * 4 + 4096 * (128 + 128) + 128 * 32 + 3 * 32 + 256;
    double attention = 2048 * (2 * 2048 + 2 * 128) + 17 * 128;
    assertEquals(
        8 * (mamba + attention) + 16.0 * (3 * 2048 * 8192 + 4 * 2048) + 2048 * 100_001.0,
        figure(result, "parameters"));
    assertEquals(0, figure(result, "kv-growth"));
  }

  /** Types that Transformers cannot build, by how they differ from Llama with the same keys. */
  @Test
  void theOtherTypesDifferFromLlamaAsTheirCodeSays() {
    double table = 100 * 64;
    double dense = 3 * 64 * 128;
    double attention = 2 * 64 * 64 + 2 * 64 * 32;
    double experts = 8 * (3 * 64 * 32 + 64);
    String routed = "num_experts_per_tok=2 moe_intermediate_size=32 first_k_dense_replace=1 ";
    assertDiffers(0, "solar", "");
    assertDiffers(-table, "exaone", "");
    assertDiffers(2 * (64 + 32 + 32 + 64), "internlm2", "");
    assertDiffers(0, "internlm3", "");
    assertDiffers(-2 * 64, "plamo", "n_shared_head=2");
    assertDiffers(
        2 * (2 * 64 + 2 * 16) - table, "plamo3", "window_size=8 sliding_window_pattern=2");
    assertDiffers(experts - dense, "deepseek", routed + "n_routed_experts=8");
    assertDiffers(
        experts + 3 * 64 * 32 - dense,
        "bailing_moe",
        routed + "num_experts=8 num_shared_experts=1");
    assertDiffers(
        2 * (experts - dense),
        "dbrx",
        "attn_config={'kv_n_heads':2} ffn_config={'moe_num_experts':8,'moe_top_k':2,'ffn_hidden_size':32}");
    // Its blocks' widths are rounded up to 256, and the second layer has no attention.
    assertDiffers(
        2 * dense - attention - 64,
        "nemotron-nas",
        "block_configs=[{'attention':{'n_heads_in_group':2},'ffn':{'ffn_mult':3}},"
            + "{'attention':{'no_op':true},'ffn':{'ffn_mult':3}}]");
    double gatedLatent = 64 * 4 * 24 + 64 * 40 + 32 * 4 * 32 + 2 * 64 * 64 + 32;
    double delta = 64 * (2 * 64 + 2 * 32 + 2 * 4) + 64 * 64 + 4 * (64 + 2 * 32) + 2 * 4 + 16;
    assertDiffers(
        gatedLatent + delta - 2 * attention,
        "gigachat3_5",
        "kv_lora_rank=32 q_lora_rank=null qk_nope_head_dim=16 qk_rope_head_dim=8 v_head_dim=16"
            + " gated_attention=true linear_attention_type='delta' full_attention_layers=[1]"
            + " linear_num_value_heads=4 linear_value_head_dim=16 linear_num_key_heads=2"
            + " linear_key_head_dim=16");
  }

  private static void assertDiffers(double difference, String type, String keys) {
    StringBuilder more = new StringBuilder();
    Handbook.inputs(keys).forEach((key, value) -> more.append(", '" + key + "': " + value));
    Result result = run("model", config(type, more.toString().replace('\'', '"')));
    assertEquals(PARAMETERS + difference, figure(result, "parameters"), type);
    assertEquals("summary.model", result.summary().key(), type);
  }

  private static Map<String, String> config(String type, String more) {
    return Map.of("model", "{\"model_type\": \"" + type + "\", " + KEYS + more + "}");
  }
}
