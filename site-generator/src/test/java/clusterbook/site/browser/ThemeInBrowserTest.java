package clusterbook.site.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import clusterbook.site.build.TinySite;
import clusterbook.site.serve.Server;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@Tag("browser")
@ExtendWith(SharedStage.class)
class ThemeInBrowserTest {
  private static final String PAGE =
      """
      # Сеть
      Всего {{= 2 * 3 }} узлов. $$x^2$$

      %s
      """
          .formatted(
              "| широкая ".repeat(12)
                  + "|\n"
                  + "|---".repeat(12)
                  + "|\n\n    "
                  + "код ".repeat(50));

  private TinySite site;
  private Server server;

  @BeforeEach
  void serve(@TempDir Path folder) throws IOException {
    site = new TinySite(folder, "en, ru").write("content/ru/a.md", PAGE);
    server = new Server(folder, 0, new PrintStream(OutputStream.nullOutputStream(), true, UTF_8));
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void worksOnAPhoneWithoutScripts(Stage stage) {
    Page page =
        stage.newPage(
            new Browser.NewContextOptions().setViewportSize(360, 700).setJavaScriptEnabled(false));
    page.navigate(server.url());
    page.getByText("Русский").click();
    page.locator(".menu-button").click();
    page.locator(".sidebar").getByText("Сеть").click();
    page.waitForURL(server.url() + "ru/a/");
    assertEquals(360, page.evaluate("document.documentElement.scrollWidth"));

    assertThat(page.locator(".popover")).isHidden();
    page.locator("button.figure").click();
    assertThat(page.locator(".popover")).isVisible();
    page.locator(".popover").getByText("Закрыть").click();

    page.locator(".languages-button").click();
    page.getByText("English").click();
    assertThat(page).hasURL(server.url() + "en/a/");
  }

  @Test
  void leadsToTheReadersLanguageAndFollowsEdits(Stage stage) throws InterruptedException {
    Page page = stage.newPage(new Browser.NewContextOptions().setLocale("ru-RU"));
    page.navigate(server.url());
    page.waitForURL(server.url() + "ru/");
    page.navigate(server.url() + "ru/a/");
    assertThat(page.locator(".math .katex")).isVisible();

    Thread watcher = new Thread(this::watch);
    watcher.start();
    try {
      site.write("content/ru/a.md", "{{=");
      page.getByText("content/ru/a.md:1:1: error").waitFor();
      assertThat(page.locator("h1")).hasText("Сеть");
      site.write("content/ru/a.md", "# Память");
      page.locator("h1:text('Память')").waitFor();
    } finally {
      watcher.interrupt();
      watcher.join();
    }
  }

  private void watch() {
    try {
      server.watch();
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }
}
