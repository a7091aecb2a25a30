package clusterbook.site.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import clusterbook.site.cli.CommandRun;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The iframe on plain hosts and on dark pages. */
@Tag("browser")
@ExtendWith(SharedStage.class)
class FrameTest {
  private static final String DARK = "rgb(20, 24, 31)";
  private static final String LIGHT = "rgb(255, 255, 255)";

  @Test
  void aFrozenFoldersFrameNeedsNoHeader(Stage stage, @TempDir Path folder) throws IOException {
    try (LoopbackHost host = new LoopbackHost(folder).withoutCors()) {
      String line = "model --format iframe --base-url " + host.url("") + " --out";
      String snippet = CommandRun.embed(line, folder.toString()).text();
      for (String url : new String[] {host.url("iframe.html"), stage.publish(snippet)}) {
        Page page = stage.newPage();
        page.navigate(url);
        card(page).waitFor();
        page.waitForCondition(
            () ->
                Math.ceil(card(page).boundingBox().height)
                    == page.locator("iframe").boundingBox().height);
      }
    }
  }

  @Test
  void takesThePagesSchemeAndFollowsItsSwitch(Stage stage) throws IOException {
    // The reader's system is dark, and the page starts light all the same.
    Page page = stage.newPage(new Browser.NewContextOptions().setColorScheme(ColorScheme.DARK));
    String css = "<style>.night { background: oklch(0 0 0); color: #ddd }</style>";
    page.navigate(stage.publish("<!doctype html>" + css + "<body>" + snippet(stage)));
    assertThat(card(page)).hasCSS("background-color", LIGHT);
    assertEquals(0xffffffff, corner(page));
    page.evaluate("document.body.className = 'night'");
    assertThat(card(page)).hasCSS("background-color", DARK);
    assertEquals(0xff000000, corner(page));
  }

  @Test
  void withoutItsScriptTakesTheSchemeThatThePageDeclares(Stage stage) {
    // An emulated scheme would override the one that the page passes to its frame.
    Page page = stage.newPage(new Browser.NewContextOptions().setColorScheme(null));
    String frame = snippet(stage).replaceFirst("<script.*", "");
    page.navigate(stage.publish("<style>:root { color-scheme: dark }</style>" + frame));
    assertThat(card(page)).hasCSS("background-color", DARK);
  }

  private static String snippet(Stage stage) {
    return CommandRun.embed("model --format iframe --base-url " + stage.site().url("")).text();
  }

  private static Locator card(Page page) {
    return page.frameLocator("iframe").locator(".cb-card");
  }

  /** The page should show through beside the card's rounded corner. */
  private static int corner(Page page) throws IOException {
    return ImageIO.read(new ByteArrayInputStream(page.locator("iframe").screenshot())).getRGB(0, 0);
  }
}
