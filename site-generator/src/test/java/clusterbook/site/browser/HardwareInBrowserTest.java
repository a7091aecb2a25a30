package clusterbook.site.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@Tag("browser")
@ExtendWith(SharedStage.class)
class HardwareInBrowserTest {
  @Test
  void theKeyboardSortsATableByValueWithGapsLast(Stage stage) {
    Page page = stage.newPage(new Browser.NewContextOptions().setViewportSize(360, 700));
    page.navigate(stage.site().url("en/hardware/gpus/"));
    Locator heading = page.locator("thead th:has-text('FP8')");
    Locator cells =
        page.locator("tbody tr > :nth-child(" + heading.evaluate("th => th.cellIndex + 1") + ")");
    heading.locator("button").press("Enter");
    assertThat(heading).hasAttribute("aria-sort", "ascending");
    // As text, "1.01 PFLOPS" would come before any number of TFLOPS.
    assertThat(cells.first()).containsText("TFLOPS");
    assertThat(cells.last()).hasText("—");
    page.keyboard().press("Space");
    assertThat(heading).hasAttribute("aria-sort", "descending");
    assertThat(cells.first()).containsText("PFLOPS");
    assertThat(cells.last()).hasText("—");
    assertEquals(360, page.evaluate("document.documentElement.scrollWidth"));
  }
}
