package clusterbook.site.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Keyboard;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The form under a reader's hands. */
@Tag("browser")
@ExtendWith(SharedStage.class)
class FormTest {
  @Test
  void focusCaretAndOpenWorkingsSurviveTyping(Stage stage) {
    Embedded calculator = stage.embed("calculator=model model=llama-3.1-8b context=1000");
    assertThat(calculator.find(".cb-working")).hasCount(0);
    calculator.find("#figure-kv-size > summary").click();
    assertThat(calculator.find(".cb-working")).containsText("1,000");

    Keyboard keyboard = calculator.page().keyboard();
    calculator.field("context").press("Home");
    keyboard.press("ArrowRight");
    keyboard.type("x");
    assertFalse(calculator.hasResult());
    keyboard.press("Backspace");
    keyboard.type("23");

    assertThat(calculator.field("context")).hasValue("123000");
    assertThat(calculator.field("context")).isFocused();
    assertThat(calculator.find(".cb-working")).containsText("123,000");
  }

  @Test
  void waitsForAnInputMethodToFinish(Stage stage) {
    Embedded calculator = stage.embed("calculator=model lang=ja context=1000");
    calculator.field("context").selectText();
    CDPSession browser = calculator.page().context().newCDPSession(calculator.page());
    String composing = "{text: '６４', selectionStart: 2, selectionEnd: 2}";
    browser.send("Input.imeSetComposition", JsonParser.parseString(composing).getAsJsonObject());
    assertThat(calculator.field("context")).hasValue("６４");
    assertEquals("1000", calculator.input("context"));

    calculator.page().keyboard().insertText("６４");
    assertEquals("64", calculator.input("context"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "tr | 1.500 | 1500 | 1500 olarak okundu",
        "tr | 1,500 | 1.5  | 1,5 olarak okundu",
        "ru | 1.500 | 1.5  | Прочитано как 1,5",
        "en | 1,500 | 1500 | Read as 1500"
      })
  void showsHowAnAmbiguousNumberWasRead(
      String language, String typed, String value, String reading, Stage stage) {
    Embedded calculator = stage.embed("calculator=inference lang=" + language);
    calculator.unfoldForm();
    calculator.field("price").fill(typed);
    assertEquals(value, calculator.input("price"));
    assertThat(calculator.beside("price")).hasText(reading);
  }

  @Test
  void anAttributeKeepsItsValueInAnyNumberFormat(Stage stage) {
    Embedded calculator =
        stage.embed("calculator=inference lang=tr price=1.125 input-tokens=2,000");
    assertThat(calculator.field("price")).hasValue("1,125");
    calculator.field("concurrency").fill("3");
    assertEquals("1.125", calculator.input("price"));
    assertEquals("2000", calculator.input("input-tokens"));
  }

  @Test
  void anUnsetInputFollowsTheOthersUntilItIsSet(Stage stage) {
    Embedded calculator = stage.embed("calculator=inference gpu=h100-sxm");
    calculator.unfoldForm();
    String before = calculator.input("price");
    assertThat(calculator.field("price")).hasAttribute("placeholder", before);

    calculator.field("gpu").selectOption("b200");
    assertThat(calculator.field("price")).not().hasAttribute("placeholder", before);
    assertThat(calculator.field("price")).isEmpty();
    assertEquals("nvlink-5", calculator.input("link"));

    calculator.field("link").selectOption("pcie-4-x8");
    assertEquals("pcie-4-x8", calculator.input("link"));
    calculator.field("price").fill("7");
    calculator.field("gpu").selectOption("h100-sxm");
    assertEquals("7", calculator.input("price"));
  }

  @Test
  void aCustomShapeStartsFromTheModelBefore(Stage stage) {
    Embedded calculator = stage.embed("calculator=model model=llama-3.1-8b context=8192");
    assertThat(calculator.field("layers")).hasCount(0);

    calculator.field("model").selectOption("custom");
    assertThat(calculator.field("layers")).hasValue("32");
    calculator.field("layers").fill("16");
    assertEquals(1L << 29, calculator.value("kv-size"));

    calculator.field("model").selectOption("llama-3.1-8b");
    assertThat(calculator.field("layers")).hasCount(0);
    assertEquals(1L << 30, calculator.value("kv-size"));
  }

  @Test
  void aPastedConfigIsCountedAndABrokenOneIsExplained(Stage stage) {
    Embedded calculator = stage.embed("calculator=model model=llama-3.1-8b");
    calculator.unfoldForm();
    String config =
        """

        {"model_type": "llama", "num_hidden_layers": 2, "hidden_size": 64, "vocab_size": 100,
         "num_attention_heads": 4, "num_key_value_heads": 2, "intermediate_size": 128}
        """;
    calculator.field("model.config").fill(config);
    assertThat(calculator.field("model")).hasValue("{");
    assertThat(calculator.field("model.config")).hasValue(config);
    // Keys and values, 2 layers, 2 heads of 16, 2 bytes each.
    assertEquals(2 * 2 * 2 * 16 * 2, calculator.value("kv-per-token"));

    calculator.field("model.config").fill(config.substring(0, 40));
    assertThat(calculator.field("model.config")).hasAttribute("aria-invalid", "true");
    assertThat(calculator.beside("model.config")).not().isEmpty();

    calculator.field("model.config").fill("");
    assertTrue(calculator.hasResult());
    assertEquals("llama-3.1-8b", calculator.input("model"));
  }
}
