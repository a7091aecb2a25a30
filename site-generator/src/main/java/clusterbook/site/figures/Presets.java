package clusterbook.site.figures;

import static java.nio.charset.StandardCharsets.UTF_8;

import clusterbook.calculator.calculators.Calculator;
import clusterbook.calculator.catalog.Catalog;
import clusterbook.calculator.catalog.Kind;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.inputs.InputException;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.text.Language;
import clusterbook.calculator.text.Notation;
import clusterbook.calculator.view.Html;
import clusterbook.site.data.Preset;
import clusterbook.site.problems.Problems;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The buttons above a calculator. They are the page's, so the core downloads nothing for them. */
final class Presets {
  private final List<Preset> usable;
  private final Problems problems;

  Presets(List<Preset> all, Runner runner) {
    this.usable = all.stream().filter(preset -> isUsable(preset, runner)).toList();
    this.problems = runner.problems();
  }

  /** The first button leads back to the inputs that the page gave. */
  String html(Calculator calculator, Map<String, String> given, Language language) {
    StringBuilder buttons = new StringBuilder();
    for (Preset preset : usable) {
      if (!preset.calculator().name().equals(calculator.name())) {
        continue;
      }
      if (!language.has(preset.key())) {
        problems.error(
            preset.position(),
            "this preset has no name; add the message \""
                + preset.key()
                + "\" to presets.yaml in the theme's text/"
                + language.code());
      }
      buttons.append(button(language.text(preset.key()), preset.inputs(), false));
    }
    if (buttons.isEmpty()) {
      return "";
    }
    String title = language.text("preset.title");
    String start = language.text(given.isEmpty() ? "preset.defaults" : "preset.example");
    String html = Html.text("span", title) + button(start, given, true) + buttons;
    return Html.wrap("div", html, "class", "presets", "role", "group", "aria-label", title);
  }

  private static String button(String name, Map<String, String> inputs, boolean pressed) {
    String query =
        inputs.entrySet().stream()
            .map(input -> input.getKey() + "=" + URLEncoder.encode(input.getValue(), UTF_8))
            .collect(Collectors.joining("&"));
    return Html.text("button", name, "value", query, "aria-pressed", String.valueOf(pressed));
  }

  /** A site may hide or change the items of a bundled preset, which then goes quietly. */
  private static boolean isUsable(Preset preset, Runner runner) {
    try {
      Map<String, String> inputs = preset.inputs();
      Request.read(preset.calculator().inputsFor(inputs), inputs, runner.catalog(), Notation.FLAG);
      return !preset.bundled() || !namesHiddenItem(preset, runner.catalog());
    } catch (InputException refused) {
      if (!preset.bundled()) {
        refused
            .errors()
            .forEach(each -> runner.problems().error(preset.position(), runner.text(each)));
      }
      return false;
    }
  }

  private static boolean namesHiddenItem(Preset preset, Catalog catalog) {
    for (Input input : preset.calculator().inputsFor(preset.inputs())) {
      Kind kind = input.items();
      String id = preset.inputs().get(input.name());
      if (kind != null && id != null && catalog.hides(kind, id)) {
        return true;
      }
    }
    return false;
  }
}
