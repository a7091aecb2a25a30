package clusterbook.site.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clusterbook.calculator.json.JsonObject;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The element as an author uses it: on another origin, under a strict policy. */
@Tag("browser")
@ExtendWith(SharedStage.class)
class ElementTest {
  private static final String WITH_STATIC_RESULT =
      "<clusterbook-calc calculator=model lang=ru><p id=static>42</p></clusterbook-calc>";

  @ParameterizedTest
  @ValueSource(strings = {"js", "wasm"})
  void manyElementsShareOneCoreAndBreakNoPolicy(String runtime, Stage stage) {
    Page page = stage.newPage();
    List<String> requests = new ArrayList<>();
    List<String> logged = new ArrayList<>();
    page.onRequest(request -> requests.add(request.url()));
    page.onConsoleMessage(message -> logged.add(message.text()));
    String element =
        "<clusterbook-calc calculator=model runtime=" + runtime + "></clusterbook-calc>";
    page.navigate(stage.lesson(element.repeat(3)));

    assertThat(page.locator(".cb-summary")).hasCount(3);
    assertEquals(runtime, new Embedded(page).runtime());
    assertEquals(Set.copyOf(requests).size(), requests.size(), requests.toString());
    assertEquals(List.of(), logged);
  }

  @Test
  void followsAttributesAndAnnouncesEachResult(Stage stage) {
    Embedded calculator = stage.embed("calculator=model model=llama-3.1-8b");
    calculator.field("context").fill("8192");
    assertEquals(1L << 30, calculator.value("kv-size"));
    calculator.page().evaluate("addEventListener('result', e => window.heard = e.detail)");

    calculator.setAttribute("kv-cache", "fp8");

    assertThat(calculator.field("kv-cache")).hasValue("fp8");
    assertEquals(1 << 29, calculator.page().evaluate("heard.figures['kv-size'].value"));
    calculator.element().evaluate("e => e.removeAttribute('kv-cache')");
    assertEquals(1L << 30, calculator.value("kv-size"));
  }

  @ParameterizedTest
  @CsvSource({"ru-RU, '', ru", "ru, lang=JA, ja", "ru, lang=xx, en", "'', '', en"})
  void speaksItsOwnLanguageOrThePages(String around, String own, String expected, Stage stage) {
    Page page = stage.newPage();
    page.navigate(
        stage.lesson("<div lang='" + around + "'><clusterbook-calc calculator=model " + own + ">"));
    assertThat(new Embedded(page).live().find("label[for=input-model]"))
        .hasText(stage.language(expected).label("model"));
  }

  @Test
  void theThemeAttributeSetsTheColours(Stage stage) {
    Embedded calculator = stage.embed("calculator=model");
    assertThat(calculator.find(".cb-card")).hasCSS("background-color", "rgb(255, 255, 255)");
    calculator.element().evaluate("e => e.style.setProperty('--cb-background', 'rgb(1, 2, 3)')");
    assertThat(calculator.find(".cb-card")).hasCSS("background-color", "rgb(1, 2, 3)");
    calculator.setAttribute("theme", "dark");
    assertThat(calculator.find(".cb-card")).hasCSS("background-color", "rgb(20, 24, 31)");
  }

  @Test
  void theStaticResultStaysUntilTheLiveOneIsReady(Stage stage) {
    Page page = stage.newPage();
    List<Route> held = new ArrayList<>();
    page.route("**/catalog.json", held::add);
    page.navigate(stage.lesson(WITH_STATIC_RESULT));
    page.waitForCondition(() -> !held.isEmpty());
    assertThat(page.locator("#static")).isVisible();

    held.get(0).resume();
    new Embedded(page).live();
    assertThat(page.locator("#static")).isHidden();
  }

  @ParameterizedTest
  @ValueSource(strings = {"core*", "catalog.json", "text/*/ru.json", "calculator.css"})
  void aFailedDownloadLeavesTheStaticResultWithAMessage(String file, Stage stage) {
    Page page = stage.newPage();
    page.route("**/" + file, Route::abort);
    page.navigate(stage.lesson(WITH_STATIC_RESULT));
    Embedded calculator = new Embedded(page);
    assertThat(calculator.find("[role=alert]")).containsText("Не удалось загрузить калькулятор");
    assertThat(page.locator("#static")).isVisible();
    assertFalse(calculator.hasResult());
  }

  @Test
  void theAddressHoldsWhatWasChosenAndTheRestStillFollows(Stage stage) {
    Page page = stage.newPage();
    String lesson = stage.lesson("<clusterbook-calc calculator=inference sync-url lang=tr>");
    page.navigate(lesson + "?gpu=b200&from=mail#top");
    Embedded calculator = new Embedded(page).live();
    calculator.field("concurrency").fill("1.500");
    page.waitForURL(url -> url.contains("concurrency=1500") && url.endsWith("#top"));
    JsonObject before = calculator.result();
    Object query = page.evaluate("Object.fromEntries(new URLSearchParams(location.search))");
    assertEquals(Map.of("from", "mail", "gpu", "b200", "concurrency", "1500"), query);

    page.reload();
    assertEquals(before.get("figures"), calculator.live().result().get("figures"));
    calculator.field("gpu").selectOption("h100-sxm");
    assertNotEquals(before.object("inputs").get("price"), calculator.input("price"));
    assertEquals("nvlink-4", calculator.input("link"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "display: flex; justify-content: center",
        "display: flex; flex-direction: column; align-items: center",
        "display: grid; place-items: center",
        "display: grid; justify-content: center",
        "display: table"
      })
  void isAsWideAsItsColumnInAContainerThatFitsItsContent(String container, Stage stage) {
    Page page = stage.newPage();
    page.navigate(
        stage.lesson(
            "<main><div><clusterbook-calc calculator=model width=100% height=500></clusterbook-calc></div></main>"));
    Embedded calculator = new Embedded(page).live();
    assertTrue(calculator.hasResult());
    page.locator("main > div").evaluate("(div, css) => div.style.cssText = css", container);
    for (int width : List.of(320, 700)) {
      page.locator("main").evaluate("(main, width) => main.style.width = width + 'px'", width);
      assertEquals(width, calculator.find(".cb-card").boundingBox().width, 1);
    }
  }
}
