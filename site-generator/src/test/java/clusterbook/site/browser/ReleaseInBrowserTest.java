package clusterbook.site.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clusterbook.calculator.release.Release;
import clusterbook.site.build.TinySite;
import clusterbook.site.release.Example;
import clusterbook.site.release.StoredSite;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What readers saved from a release still opens, and a site stored with it still calculates. */
@Tag("browser")
@ExtendWith(SharedStage.class)
class ReleaseInBrowserTest {
  private final List<String> faults = new ArrayList<>();

  @Test
  void linksSnippetsAndFramesOpenWithTheirInputs(Stage stage) throws IOException {
    Page page = stage.newPage();
    for (Example example : Example.all()) {
      String link = example.text("link");
      String frame = example.text("frame");
      Set<String> attributes = Example.query(frame).keySet();
      open(page, stage.site().url(path(link)), example, Example.query(link).keySet());
      open(page, stage.site().url(path(frame)), example, attributes);
      Embedded snippet = open(page, stage.lesson(example.text("element")), example, attributes);
      for (String locked : Example.query(frame).getOrDefault("lock", "").split(" ")) {
        for (Locator field : snippet.field(locked).all()) {
          assertFalse(field.isEditable(), example + " no longer locks " + locked);
        }
      }
    }
    assertEquals(List.of(), faults);
  }

  @ParameterizedTest
  @MethodSource("clusterbook.calculator.release.Release#all")
  void aStoredSiteCalculatesWithEveryThemeFileEdited(
      Release release, Stage stage, @TempDir Path folder) throws IOException {
    StoredSite stored = new StoredSite(release, folder);
    stored.editAll("themes");
    TinySite.Run build = stored.site().run("build");
    assertEquals(0, build.exitCode(), build.problems().toString());
    for (String problem : build.problems()) {
      assertTrue(problem.matches("\\S+\\.js: warning: this script was written .*"), problem);
    }

    try (LoopbackHost host = new LoopbackHost(folder.resolve("public"))) {
      Visit visit = new Visit(stage, host, Visit.DESKTOP);
      for (Example example : Example.of(release)) {
        String link = path(example.text("link")).replaceFirst("^\\w+/", "pl/");
        open(visit.page(), host.url(link), example, Example.query(link).keySet());
      }
      Embedded chapter = new Embedded(visit.open("pl/model/").page());
      chapter.field("context").fill("1000");
      visit.page().waitForCondition(() -> chapter.input("context").equals("1000"));
      assertEquals(1000 * chapter.value("kv-per-token"), chapter.value("kv-size"));
      assertTrue(chapter.find("text=Parametry").count() > 0);
      assertEquals(true, visit.page().evaluate("globalThis['" + StoredSite.EDIT + "']"));
      faults.addAll(visit.faults());
    }
    assertEquals(List.of(), faults);
  }

  private Embedded open(Page page, String address, Example example, Set<String> given) {
    page.navigate(address);
    Embedded calculator = new Embedded(page).live();
    page.waitForCondition(calculator::hasResult);
    faults.addAll(example.differences(calculator.result(), given));
    return calculator;
  }

  private static String path(String address) {
    return address.substring(Example.SITE.length());
  }
}
