package clusterbook.calculator.view;

import clusterbook.calculator.calculators.Calculator;
import clusterbook.calculator.catalog.Catalog;
import clusterbook.calculator.result.Result;
import clusterbook.calculator.text.Language;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The live form with its controls turned into text, so that nothing moves when one takes the
 * other's place. Only the build reaches this, which keeps its patterns out of the browser's core.
 */
final class StillForm {
  private static final Pattern SEARCHED =
      Pattern.compile("<select class=\"cb-options\".*?</select>");
  private static final Pattern SELECT =
      Pattern.compile("<select( class=\"cb-unset\")?.*? selected=\"\">([^<]*+).*?</select>");
  private static final Pattern INPUT =
      Pattern.compile("<input value=\"([^\"]*+)\" placeholder=\"([^\"]*+)\"[^>]*+>");
  private static final Pattern TEXT_AREA =
      Pattern.compile("<textarea[^>]*+>&#10;([^<]*+)</textarea>");
  private static final Pattern FOLDED =
      Pattern.compile("<details class=\"cb-fold\" id=\"[^\"]*+\">.*?</details>");
  private static final Pattern HINT = Pattern.compile("<p class=\"cb-hint\"[^>]*+>[^<]*+</p>");

  /** A page may hold several forms, so none has ids. Text has its quotes escaped. */
  private static final Pattern UNUSED =
      Pattern.compile("<datalist.*?</datalist>|<button.*?</button>| (?:id|for)=\"[^\"]*+\"");

  private StillForm() {}

  static String of(
      Calculator calculator,
      Map<String, String> given,
      Result result,
      Catalog catalog,
      Language language) {
    FormState state = new FormState(given, Map.of(), result.inputs());
    String html =
        FormHtml.parts(
                calculator.inputsFor(given), state, List.of(), catalog, language, Locks.NONE, null)
            .whole();
    html = SEARCHED.matcher(html).replaceAll("");
    html = SELECT.matcher(html).replaceAll(menu -> box(menu.group(1) != null, menu.group(2)));
    html = INPUT.matcher(html).replaceAll(StillForm::field);
    html = TEXT_AREA.matcher(html).replaceAll("<span class=\"cb-box cb-text\">$1</span>");
    // Help for fields that cannot be edited would be most of the bytes.
    html = FOLDED.matcher(html).replaceAll(StillForm::withoutHints);
    return UNUSED.matcher(html).replaceAll("");
  }

  private static String field(MatchResult input) {
    boolean unset = input.group(1).isEmpty();
    return box(unset, input.group(unset ? 2 : 1));
  }

  private static String box(boolean unset, String html) {
    return Matcher.quoteReplacement(
        Html.wrap("span", html, "class", unset ? "cb-box cb-unset" : "cb-box"));
  }

  private static String withoutHints(MatchResult fold) {
    return Matcher.quoteReplacement(HINT.matcher(fold.group()).replaceAll(""));
  }
}
