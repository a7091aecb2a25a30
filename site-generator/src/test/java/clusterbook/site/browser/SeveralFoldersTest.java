package clusterbook.site.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clusterbook.site.build.TinySite;
import clusterbook.site.cli.CommandRun;
import clusterbook.site.source.SiteFiles;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Snippets of several frozen folders on one page, as on a blog's index. */
@Tag("browser")
@ExtendWith(SharedStage.class)
class SeveralFoldersTest {
  /** How the first release takes the tag: for every element, unless it is taken already. */
  private static final String EARLIER_SCRIPT =
      """
      if (!customElements.get("clusterbook-calc")) {
        customElements.define("clusterbook-calc", class extends HTMLElement {
          constructor() { super(); this.attachShadow({ mode: "open" }).append("earlier data"); }
        });
      }""";

  private static String shallow;
  private static String deep;

  @BeforeAll
  static void freeze(Stage stage, @TempDir Path sites) throws IOException {
    shallow = freeze(stage, sites, 32);
    deep = freeze(stage, sites, 64);
  }

  @Test
  void eachUsesItsOwnDataCoreAndText(Stage stage) {
    Page page = stage.newPage();
    List<String> requests = new ArrayList<>();
    page.onRequest(request -> requests.add(request.url()));
    page.navigate(stage.publish(shallow + deep));
    assertLive(page.locator("#layers-32 clusterbook-calc"), 32);
    assertLive(page.locator("#layers-64 clusterbook-calc"), 64);
    for (int layers : List.of(32, 64)) {
      String core = stage.site().url("layers-" + layers + "/embed/v1/core-");
      assertTrue(requests.stream().anyMatch(url -> url.startsWith(core)), core);
    }
  }

  @Test
  void aSnippetThatArrivesLaterUsesItsOwnToo(Stage stage) {
    Page page = stage.newPage();
    page.navigate(stage.publish(shallow));
    assertLive(page.locator("#layers-32 clusterbook-calc"), 32);
    page.evaluate(
        "html => document.body.append(document.createRange().createContextualFragment(html))",
        deep);
    assertLive(page.locator("#layers-64 clusterbook-calc"), 64);
  }

  @Test
  void oneWhoseScriptFailsKeepsItsStaticResult(Stage stage) {
    Page page = stage.newPage();
    page.route("**/layers-32/**/clusterbook.js", Route::abort);
    page.navigate(stage.publish(shallow + deep));
    assertLive(page.locator("#layers-64 clusterbook-calc"), 64);
    Locator orphan = page.locator("#layers-32 clusterbook-calc");
    assertEquals(null, orphan.evaluate("e => e.shadowRoot"));
    assertThat(orphan).containsText("1.07 GB");
  }

  @Test
  void anEarlierReleasesScriptKeepsItsOwnElementsInEitherOrder(Stage stage) throws IOException {
    Files.createDirectories(stage.site().file("earlier"));
    Files.writeString(stage.site().file("earlier/clusterbook.js"), EARLIER_SCRIPT);
    String earlier =
        "<script type=module src=%s></script><clusterbook-calc id=earlier></clusterbook-calc>"
            .formatted(stage.site().url("earlier/clusterbook.js"));
    for (String body : List.of(earlier + shallow + deep, shallow + earlier + deep)) {
      Page page = stage.newPage();
      page.navigate(stage.publish(body));
      assertLive(page.locator("#layers-32 clusterbook-calc-own"), 32);
      assertLive(page.locator("#layers-64 clusterbook-calc-own"), 64);
      assertEquals("earlier data", page.evaluate("earlier.shadowRoot.textContent"));
    }
  }

  private static void assertLive(Locator element, int layers) {
    element.scrollIntoViewIfNeeded();
    element.locator("[role=status]").waitFor();
    assertThat(element.locator("[data-figure=kv-size]")).containsText("Cache of " + layers);
    // 2 × layers × 8 heads × 128 × 2 bytes × 8,192 tokens, in MiB.
    assertEquals(layers * 32, element.evaluate("e => e.result.figures['kv-size'].value / 2 ** 20"));
  }

  /** A folder whose model of one id has this many layers, and whose text says so. */
  private static String freeze(Stage stage, Path sites, int layers) throws IOException {
    String name = "layers-" + layers;
    String model = new String(SiteFiles.of(null).read("data/models/llama-3.1-8b.yaml"), UTF_8);
    new TinySite(sites.resolve(name), "en")
        .write("data/models/mine.yaml", model.replace("layers: 32", "layers: " + layers))
        .write("themes/default/text/en/own.yaml", "name.kv-size: Cache of " + layers);
    CommandRun run =
        CommandRun.embed(
            "model --model mine --context 8192 --base-url " + stage.site().url(name + "/"),
            "--site",
            sites.resolve(name).toString(),
            "--out",
            stage.site().file(name).toString());
    return "<article id=" + name + ">" + run.text() + "</article>";
  }
}
