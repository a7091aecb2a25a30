package clusterbook.calculator.share;

import clusterbook.calculator.inputs.Group;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.result.Figure;
import clusterbook.calculator.result.Result;
import clusterbook.calculator.result.Verdict;
import clusterbook.calculator.text.Language;
import clusterbook.calculator.view.Html;
import clusterbook.calculator.view.Selection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The Share dialog's controls, set as the element is. share.js fills in what they choose. */
public record DialogHtml(Calculation calculation, Appearance appearance, Language language) {
  private static final List<String> FORMS = List.of("link", "html", "iframe", "markdown", "card");

  /** {@code languages} holds each language's own name, by code. */
  public String html(Map<String, String> languages) {
    String title = Html.text("h2", language.text("view.share"), "id", "share-title");
    String warning =
        calculation.withholdsText()
            ? Html.text("p", language.text("share.withheld"), "class", "cb-withheld")
            : "";
    String label = language.text("share.text");
    return Html.wrap("header", title + button("close"))
        + forms()
        + warning
        + Html.wrap("textarea", "", "readonly", "", "rows", "7", "aria-label", label)
        + Html.wrap(
            "div",
            button("copy") + button("png") + button("svg") + button("copy-link") + message(),
            "class",
            "cb-actions")
        + Html.wrap("canvas", "", "role", "img")
        + Html.wrap("div", languages(languages) + themes(), "class", "cb-settings")
        + inputs()
        + figures();
  }

  private String forms() {
    StringBuilder choices = new StringBuilder();
    StringBuilder hints = new StringBuilder();
    for (String form : FORMS) {
      String radio = control("radio", "form", form, form.equals(FORMS.get(0)));
      choices.append(Html.wrap("label", radio + Html.escape(language.text("share.form." + form))));
      hints.append(Html.text("p", language.text("share.about." + form), "data-form", form));
    }
    String label = language.text("share.forms");
    return Html.wrap("div", choices, "class", "cb-forms", "role", "radiogroup", "aria-label", label)
        + hints;
  }

  private String button(String action) {
    return Html.text("button", language.text("share." + action), "type", "button", "name", action);
  }

  private String message() {
    return "<output"
        + Html.attribute("data-copied", language.text("share.copied"))
        + Html.attribute("data-selected", language.text("share.selected"))
        + "></output>";
  }

  private String languages(Map<String, String> names) {
    StringBuilder options = new StringBuilder();
    for (Map.Entry<String, String> name : names.entrySet()) {
      options.append(option(name.getKey(), name.getValue(), language.code()));
    }
    return select("lang", options);
  }

  private String themes() {
    StringBuilder options = new StringBuilder(option("", language.text("share.theme.page"), ""));
    for (String theme : Appearance.THEMES) {
      options.append(option(theme, language.text("share.theme." + theme), appearance.theme()));
    }
    return select("theme", options);
  }

  private static String option(String value, String label, String chosen) {
    return Html.text("option", label, "value", value, "selected", value.equals(chosen) ? "" : null);
  }

  private String select(String name, CharSequence options) {
    String label = Html.escape(language.text("share." + name));
    return Html.wrap("label", label + Html.wrap("select", options, "name", name));
  }

  private String inputs() {
    StringBuilder locks =
        new StringBuilder(box("lock", Selection.ALL, language.text("share.lock.all")));
    StringBuilder shown =
        new StringBuilder(box("show", Selection.NO_INPUTS, language.text("share.show.no-inputs")));
    for (Input input : calculation.inputs()) {
      String name = input.name();
      boolean chosen = appearance.lock().contains(name) || appearance.show().contains(name);
      // A shape is locked with its model; it and a comparison have too many fields to list.
      boolean unused =
          input.group() == Group.SETUP && !calculation.result().values().containsKey(name);
      if (chosen || (input.group() != Group.SHAPE && !unused)) {
        locks.append(box("lock", name, language.label(name)));
        shown.append(box("show", name, language.label(name)));
      }
    }
    return fold("lock", locks) + fold("show-inputs", shown);
  }

  private String figures() {
    Result result = calculation.result();
    List<String> names = new ArrayList<>();
    for (Figure figure : result.figures()) {
      names.add(figure.name());
    }
    for (Verdict verdict : result.verdicts()) {
      names.add(verdict.name());
    }
    StringBuilder boxes = new StringBuilder();
    for (String name : names) {
      boxes.append(box("show", name, language.label(name)));
    }
    boxes.append(result.charts().isEmpty() ? "" : part(Selection.CHARTS));
    boxes.append(result.tables().isEmpty() ? "" : part(Selection.TABLES));
    boxes.append(result.launcher() == null ? "" : part(Selection.LAUNCH));
    return fold("show-figures", boxes);
  }

  private String part(String name) {
    return box("show", name, language.text("share.show." + name));
  }

  private String box(String list, String name, String label) {
    boolean checked = (list.equals("lock") ? appearance.lock() : appearance.show()).contains(name);
    return Html.wrap("label", control("checkbox", list, name, checked) + Html.escape(label));
  }

  private static String control(String type, String name, String value, boolean checked) {
    return "<input"
        + Html.attribute("type", type)
        + Html.attribute("name", name)
        + Html.attribute("value", value)
        + (checked ? " checked>" : ">");
  }

  private String fold(String name, CharSequence boxes) {
    String summary = Html.text("summary", language.text("share." + name));
    String html = summary + Html.wrap("div", boxes, "class", "cb-choices");
    return Html.wrap("details", html, "class", "cb-fold", "id", "share-" + name);
  }
}
