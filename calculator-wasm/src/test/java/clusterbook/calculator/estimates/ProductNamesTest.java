package clusterbook.calculator.estimates;

import static clusterbook.calculator.estimates.Handbook.CATALOG;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clusterbook.calculator.catalog.Item;
import clusterbook.calculator.catalog.Kind;
import clusterbook.calculator.text.Refusal;
import clusterbook.calculator.text.Suggestions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProductNamesTest {
  @ParameterizedTest
  @CsvSource({
    "deepseek-r1, deepseek-v3",
    "deepseek-ai/DeepSeek-R1, deepseek-v3",
    "QWEN/qwen3.5-27b, qwen3.5-27b",
    "Llama-3.3-70B-Instruct, llama-3.3-70b",
    "https://huggingface.co/google/gemma-4-31B-it/, gemma-4-31b"
  })
  void aModelAnswersToItsHuggingFaceNameAndItsAliases(String name, String id) {
    assertEquals(id, Handbook.run("model", "model=" + name).inputs().get("model"));
  }

  @Test
  void everyModelHasAMakerAndNoNameLeadsToAnother() {
    for (Item model : CATALOG.items(Kind.MODEL)) {
      assertTrue(model.fields().has("maker"), model.id());
      List<Object> names = new ArrayList<>(model.fields().list("aliases"));
      names.add(model.fields().get("repo"));
      for (Object name : names) {
        assertEquals(model.id(), CATALOG.get(Kind.MODEL, (String) name).id());
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "deepseek-v4,",
    "rtx-3060,",
    "rtx-3090-ti,",
    "l40,",
    "a10,",
    "mi300a,",
    "llama-3.1-7b,",
    "deepsek-v3, deepseek-v3",
    "rtx3090, rtx-3090",
    "3090, rtx-3090",
    "a100, a100-sxm",
    "a100-smx, a100-sxm",
    "llama-31-70, llama-3.1-70b",
    "lama-3.1-70b, llama-3.1-70b"
  })
  void aSlipIsCorrectedButAnotherProductIsNotOffered(String typed, String offered) {
    List<String> known =
        List.of("deepseek-v3", "rtx-3090", "l40s", "a100-sxm", "mi300x", "llama-3.1-70b");
    assertEquals(offered, Suggestions.nearestProduct(typed, known));
  }

  @Test
  void theCatalogueOffersNoOtherProduct() {
    Refusal refusal = assertThrows(Refusal.class, () -> CATALOG.get(Kind.GPU, "rtx-3091"));
    assertEquals("error.unknown-item", refusal.message().key());
  }
}
