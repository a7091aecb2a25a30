package clusterbook.site.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The handbook's switches and presets, as a reader uses them. */
@Tag("browser")
@ExtendWith(SharedStage.class)
class ReaderTest {
  private static final int MOST_TABS = 40;

  @Test
  void aCalculatorPageWorksByKeyboardAlone(Stage stage) {
    Visit visit = new Visit(stage, stage.site(), Visit.DESKTOP).open("en/calculators/inference/");
    Page page = visit.page();
    Embedded calculator = new Embedded(page);
    page.keyboard().press("Tab");
    assertThat(page.locator(".skip")).isFocused();
    page.keyboard().press("Enter");

    Locator preset = page.locator(".presets").getByText("Chat service");
    tabTo(preset).press("Enter");
    assertThat(calculator.field("gpu")).hasValue("h200-sxm");
    assertThat(preset).hasAttribute("aria-pressed", "true");
    assertThat(page).hasURL(Pattern.compile("model=qwen3.5-122b-a10b"));

    tabTo(calculator.field("gpus")).pressSequentially("1");
    assertEquals("1", calculator.input("gpus"));
    assertThat(preset).hasAttribute("aria-pressed", "false");
    tabTo(calculator.find("#group-cost > summary")).press("Enter");
    tabTo(calculator.field("price")).pressSequentially("3");
    assertEquals(3, calculator.value("cost-per-hour"), 1e-9);
    tabTo(calculator.find("#figure-tpot > summary")).press("Space");
    assertThat(calculator.find("#figure-tpot .cb-step").first()).isVisible();

    page.locator(".presets").getByText("Defaults").click();
    assertThat(calculator.field("price")).hasValue("");
    assertEquals("llama-3.1-8b", calculator.input("model"));
    assertEquals(List.of(), visit.faults());
  }

  @Test
  void anotherLanguageKeepsTheInputsOfACalculatorPage(Stage stage) {
    Visit visit = new Visit(stage, stage.site(), Visit.DESKTOP).open("ru/calculators/transfer/");
    Embedded calculator = new Embedded(visit.page());
    calculator.field("size").fill("1,5 ГБ");
    switchTo(visit.page(), "en");
    assertThat(calculator.live().field("size")).hasValue(Pattern.compile("1\\.5\\sGB"));
    assertThat(visit.page()).hasURL(Pattern.compile("/en/calculators/transfer/\\?.*size=15"));

    String pasted = "GPU0 GPU1\nGPU0 X NV4\nGPU1 NV4 X\nhost-secret";
    visit.open("en/calculators/diagnose/");
    calculator.field("text").fill(pasted);
    switchTo(visit.page(), "ja");
    assertThat(calculator.live().field("text")).hasValue(pasted);
    assertFalse(visit.page().url().contains("secret"));
    assertEquals(List.of(), visit.faults());
  }

  @Test
  void anotherLanguageKeepsThePlaceAndTheEditsInAChapter(Stage stage) {
    Visit visit = new Visit(stage, stage.site(), Visit.PHONE).open("tr/serving-qwen3-coder/");
    Page page = visit.page();
    Embedded calculator = new Embedded(page).live();
    calculator.field("gpu").selectOption("h200-sxm");
    double time = calculator.value("tpot");
    assertThat(page.locator(".languages [lang=ko]")).hasAttribute("href", Pattern.compile("#."));
    for (String language : List.of("ko", "en")) {
      switchTo(page, language);
      assertThat(page).hasURL(Pattern.compile("/serving-qwen3-coder/#."));
      assertThat(calculator.live().field("gpu")).hasValue("h200-sxm");
      assertEquals(time, calculator.value("tpot"));
    }
    // The price was never typed, so it still follows the GPU.
    String price = calculator.input("price");
    calculator.field("gpu").selectOption("b200");
    assertNotEquals(price, calculator.input("price"));
    assertEquals(List.of(), visit.faults());
  }

  @Test
  void theChosenColoursHoldFromTheFirstPaint(Stage stage) {
    Visit visit = new Visit(stage, stage.site(), Visit.DESKTOP).open("en/calculators/model/");
    Page page = visit.page();
    String dark = "rgb(17, 23, 28)";
    page.locator(".scheme-button").press("Enter");
    assertThat(new Embedded(page).find(".cb-card")).hasCSS("background-color", dark);
    assertThat(page.locator(".scheme-button")).hasAttribute("aria-pressed", "true");

    // Only the script that blocks the first paint is left to do it.
    page.route("**/site.js", route -> route.abort());
    page.navigate(stage.site().url("ja/glossary/"));
    assertThat(page.locator("body")).hasCSS("background-color", dark);
  }

  @Test
  void aMissingAddressAtAnyDepthAnswersInItsLanguage(Stage stage) {
    Page page = stage.newPage();
    assertEquals(404, page.navigate(stage.site().url("ko/no/such/page")).status());
    assertThat(page.locator("h1:visible")).hasText("페이지를 찾을 수 없습니다");
    assertThat(page.locator("main")).hasCSS("text-align", "center");
    page.locator("a:visible").click();
    assertThat(page).hasURL(stage.site().url("ko/"));
  }

  private static void switchTo(Page page, String language) {
    page.locator(".languages-button").click();
    page.locator(".languages [lang=" + language + "]").click();
    page.waitForURL(Pattern.compile("/" + language + "/"));
  }

  private static Locator tabTo(Locator target) {
    for (int tabs = 0; !(Boolean) target.evaluate("e => e.matches(':focus')"); tabs++) {
      assertTrue(tabs < MOST_TABS, "Tab does not reach " + target);
      target.page().keyboard().press("Tab");
    }
    return target;
  }
}
