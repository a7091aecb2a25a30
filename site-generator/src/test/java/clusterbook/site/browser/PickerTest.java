package clusterbook.site.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Finding a model or a GPU among many. */
@Tag("browser")
@ExtendWith(SharedStage.class)
class PickerTest {
  @ParameterizedTest
  @CsvSource({
    "model, Qwen/Qwen3.5-27B, qwen3.5-27b",
    "model, https://huggingface.co/openai/gpt-oss-120b/tree/main, gpt-oss-120b",
    "model, DEEPSEEK-R1, deepseek-v3",
    "model, llama 3.3, llama-3.3-70b",
    "gpu, 4090, rtx-4090",
    "gpu, rtx3090, rtx-3090",
    "gpu, amd 300, mi300x"
  })
  void aNameAndEnterChooseIt(String input, String typed, String id, Stage stage) {
    Embedded calculator = stage.embed("calculator=inference");
    Locator box = calculator.find("#input-" + input);
    box.focus();
    box.pressSequentially(typed);
    assertThat(calculator.find("[aria-selected=true]")).isVisible();
    assertEquals(List.of(), calculator.result().list("chosen"));
    box.press("Enter");
    assertEquals(id, calculator.input(input));
    assertThat(box).isFocused();
    assertThat(calculator.find("[role=listbox]")).hasCount(0);
  }

  @Test
  void theListIsGroupedByMakerFitsAPhoneAndWorksByKeyboardAndMouse(Stage stage) {
    Visit visit = new Visit(stage, stage.site(), Visit.PHONE).open("ko/calculators/inference/");
    Embedded calculator = new Embedded(visit.page());
    Locator box = calculator.find("#input-gpu");
    box.click();
    assertThat(calculator.find("[role=group][aria-label=NVIDIA] > [aria-selected=true]"))
        .containsText("H100 SXM");
    assertEquals(List.of(), visit.checkWidth().checkAccessibility().faults());

    box.press("ArrowDown");
    String next = calculator.find("[aria-selected=true]").textContent();
    box.press("Enter");
    assertNotEquals("h100-sxm", calculator.input("gpu"));
    assertTrue(next.startsWith(box.inputValue()), next);

    box.click();
    calculator.find("[aria-label=AMD]").getByText("MI355X").click();
    assertEquals("mi355x", calculator.input("gpu"));
  }

  @Test
  void aSearchThatFindsNothingSaysWhatToDoAndChangesNothing(Stage stage) {
    Embedded calculator = stage.embed("calculator=model model=llama-3.3-70b");
    Locator box = calculator.find("#input-model");
    box.fill("<b>llama-9");
    assertThat(calculator.find(".cb-picker")).containsText("Paste its config.json");
    box.press("Enter");
    box.press("Escape");
    assertThat(box).hasValue("Llama 3.3 70B");
    assertEquals("llama-3.3-70b", calculator.input("model"));
  }

  @Test
  void theEnterThatEndsACompositionChoosesNothing(Stage stage) {
    Embedded calculator = stage.embed("calculator=inference lang=ja");
    Locator box = calculator.find("#input-gpu");
    box.click();
    calculator.find("[role=listbox]").waitFor();
    CDPSession browser = calculator.page().context().newCDPSession(calculator.page());
    browser.send(
        "Input.imeSetComposition",
        JsonParser.parseString("{text: '４０９０', selectionStart: 4, selectionEnd: 4}")
            .getAsJsonObject());
    assertThat(calculator.find("[role=option]")).containsText("RTX 4090");

    browser.send(
        "Input.dispatchKeyEvent",
        JsonParser.parseString("{type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229}")
            .getAsJsonObject());
    calculator.page().keyboard().insertText("４０９０");
    assertEquals("h100-sxm", calculator.input("gpu"));
    box.press("Enter");
    assertEquals("rtx-4090", calculator.input("gpu"));
  }

  @Test
  void thePlainListStandsInWhereTheScriptCannotBeLoaded(Stage stage) {
    Embedded calculator = stage.embed("calculator=inference");
    calculator.page().route("**/picker.js", Route::abort);
    calculator.find("#input-gpu").focus();
    assertThat(calculator.field("gpu")).isFocused();
    assertThat(calculator.field("gpu")).hasCSS("opacity", "1");
  }
}
