package clusterbook.site.browser;

import clusterbook.site.benchmark.HandbookCopy;
import clusterbook.site.benchmark.Timed;
import com.google.gson.JsonObject;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Times what follows a keystroke, in a form and in a page's source. The tests do not run it. */
@Tag("browser")
@ExtendWith(SharedStage.class)
class TypingBenchmark {
  private static final Map<String, String> TYPED_IN =
      Map.of("inference", "input-tokens", "training", "seq-len", "collective", "size");

  /** The wait for the next frame is left out; the frame's own style, layout and paint are not. */
  private static final String KEYSTROKES =
      """
      async (name) => {
        const field = document.querySelector("clusterbook-calc").shadowRoot.querySelector(`[name=${name}]`);
        const times = [];
        for (let key = 0; key < 60; key++) {
          await new Promise(requestAnimationFrame);
          const start = performance.now();
          field.value = String(2000 + 37 * key);
          field.dispatchEvent(new InputEvent("input", { bubbles: true }));
          await scheduler.postTask(() => {}, { priority: "user-blocking" });
          times.push(performance.now() - start);
          await new Promise((resolve) => setTimeout(resolve, 30));
        }
        return times.sort((a, b) => a - b)[times.length / 2].toFixed(1);
      }
      """;

  /** A whole call without a working: text in, and the headline or all of the JSON out. */
  private static final String ESTIMATES =
      """
      async ([downloads, runtime, calculator, name, options]) => {
        const core = await (await import(downloads)).loadCore(runtime, "en", [calculator]);
        const laps = [];
        while (laps.length < 9) {
          const start = performance.now();
          for (let i = 0; i < 500; i++) {
            const attributes = { [name]: String(2000 + i) };
            const reply = core.answer({ calculator, attributes, bare: true, ...options });
            if (!reply.answered) throw new Error(name);
          }
          laps.push((performance.now() - start) / 500);
        }
        return laps.sort((a, b) => a - b)[4].toFixed(3);
      }
      """;

  @Test
  void oneEstimate(Stage stage) {
    String downloads = stage.site().url("embed/v1/downloads.js");
    for (String calculator : List.of("inference", "training", "collective")) {
      for (String runtime : List.of("wasm", "js")) {
        Page page = stage.newPage();
        page.navigate(stage.lesson(""));
        for (Map<String, Integer> options :
            List.of(Map.of("screen", 1), Map.<String, Integer>of())) {
          Object millis =
              page.evaluate(
                  ESTIMATES,
                  List.of(downloads, runtime, calculator, TYPED_IN.get(calculator), options));
          String what = options.isEmpty() ? "Estimate as JSON, " : "Estimate, ";
          System.out.println(what + calculator + ", " + runtime + ": " + millis + " ms");
        }
        stage.closePages();
      }
    }
  }

  @Test
  void keystrokeToPaintedResult(Stage stage) {
    for (String calculator : List.of("inference", "training", "collective")) {
      for (String runtime : List.of("wasm", "js")) {
        Page page = stage.newPage();
        String element =
            "<clusterbook-calc calculator=%s runtime=%s>".formatted(calculator, runtime);
        page.navigate(stage.lesson(element));
        new Embedded(page).live();
        JsonObject slowed = new JsonObject();
        slowed.addProperty("rate", 4);
        page.context().newCDPSession(page).send("Emulation.setCPUThrottlingRate", slowed);
        Object millis = page.evaluate(KEYSTROKES, TYPED_IN.get(calculator));
        System.out.println("Keystroke, " + calculator + ", " + runtime + ": " + millis + " ms");
        stage.closePages();
      }
    }
  }

  @Test
  void editToRefreshedBrowser(Stage stage, @TempDir Path folder) throws IOException {
    Path site = HandbookCopy.in(folder);
    Process server =
        new ProcessBuilder(Timed.CLUSTERBOOK, "serve", site.toString(), "--port", "0")
            .redirectErrorStream(true)
            .start();
    try {
      String line =
          server
              .inputReader()
              .lines()
              .filter(each -> each.contains("http:"))
              .findFirst()
              .orElseThrow();
      Page page = stage.newPage();
      page.navigate(line.replaceAll(".*(http:\\S+/).*", "$1") + "ru/serving-qwen3-coder/");
      Path source = site.resolve("content/ru/serving-qwen3-coder.md");
      List<Long> millis = new ArrayList<>();
      for (int edit = 0; edit < 7; edit++) {
        page.waitForTimeout(1500);
        String text = Files.readString(source) + "\n<p id=\"edit" + edit + "\">Правка</p>\n";
        long start = System.currentTimeMillis();
        Files.writeString(source, text);
        page.waitForSelector("#edit" + edit);
        // The page's own clock, since Playwright looks only now and then.
        Object parsed =
            page.evaluate(
                "performance.timeOrigin + performance.getEntriesByType('navigation')[0].domInteractive");
        millis.add(((Number) parsed).longValue() - start);
      }
      System.out.println("Edit to refreshed chapter, each in ms: " + millis);
    } finally {
      server.destroy();
    }
  }
}
