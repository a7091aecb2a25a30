package clusterbook.calculator.share;

import clusterbook.calculator.result.Result;
import clusterbook.calculator.text.Language;
import clusterbook.calculator.text.Words;
import clusterbook.calculator.view.Digest;
import clusterbook.calculator.view.Html;
import clusterbook.calculator.view.Selection;
import java.util.LinkedHashMap;
import java.util.Map;

/** Every form in which a calculation is shared, for the dialog and the command alike. */
public record Share(
    Calculation calculation, Appearance appearance, Language language, Addresses addresses) {

  /** Until the frame reports its own. */
  private static final String FRAME_HEIGHT = "720";

  /**
   * A frame without an origin could load its own scripts only from a host that sends a CORS header.
   * The last two let a table's download and links work.
   */
  private static final String SANDBOX =
      "allow-scripts allow-same-origin allow-downloads allow-top-navigation-by-user-activation";

  /** The forms that are text, by the names that {@code embed --format} takes. */
  public Map<String, String> texts() {
    Map<String, String> texts = new LinkedHashMap<>();
    texts.put("link", link());
    texts.put("html", script() + "\n" + element());
    texts.put("iframe", iframe() + "\n" + frameScript());
    texts.put("markdown", Quotation.markdown(digest(calculation.result()), link(), language));
    texts.put("svg", card().svg(link()));
    return texts;
  }

  /**
   * The calculator's page with the chosen and the locked inputs, or its frame on a site without
   * such pages.
   */
  public String link() {
    Result result = calculation.result();
    return addresses.pages().isEmpty()
        ? addresses.frame(attributes())
        : addresses.page(result.calculator(), calculation.startingValues(appearance));
  }

  /** It has no blank line, and its tags stand alone, so Markdown takes it as one HTML block. */
  public String element() {
    StringBuilder html = new StringBuilder("<clusterbook-calc");
    for (Map.Entry<String, String> attribute : attributes().entrySet()) {
      html.append(Html.attribute(attribute.getKey(), attribute.getValue()));
    }
    String result = Quotation.html(digest(calculation.embeddedResult()), link(), language);
    return html.append(">\n").append(result).append("</clusterbook-calc>").toString();
  }

  public Card card() {
    boolean dark = appearance.theme().equals("dark");
    return new CardLayout(dark, language).of(digest(calculation.result()), addresses.host());
  }

  public String title() {
    return language.text("calculator." + calculation.result().calculator());
  }

  private String script() {
    return Html.wrap("script", "", "type", "module", "src", addresses.folder() + "clusterbook.js");
  }

  /** Unlike a module, a classic script needs no CORS header. */
  private String frameScript() {
    return "<script defer"
        + Html.attribute("src", addresses.folder() + "frame-height.js")
        + "></script>";
  }

  private String iframe() {
    return "<iframe"
        + Html.attribute("src", addresses.frame(attributes()))
        + Html.attribute("title", title())
        + Html.attribute("width", "100%")
        + Html.attribute("height", FRAME_HEIGHT)
        + Html.attribute("sandbox", SANDBOX)
        + " frameborder=\"0\" loading=\"lazy\" allow=\"clipboard-write\"></iframe>";
  }

  private Map<String, String> attributes() {
    Map<String, String> attributes = new LinkedHashMap<>();
    attributes.put("calculator", calculation.result().calculator());
    attributes.put("lang", language.code());
    attributes.putAll(calculation.startingValues(appearance));
    putUnlessEmpty("lock", Words.join(appearance.lock(), " "), attributes);
    putUnlessEmpty("show", Words.join(appearance.show(), " "), attributes);
    putUnlessEmpty("theme", appearance.theme(), attributes);
    return attributes;
  }

  private static void putUnlessEmpty(String name, String value, Map<String, String> attributes) {
    if (!value.isEmpty()) {
      attributes.put(name, value);
    }
  }

  private Digest digest(Result result) {
    Selection selection = new Selection(calculation.calculator(), appearance.show());
    return Digest.of(
        selection.result(result),
        calculation.notable(selection.inputs(calculation.inputs())),
        calculation.catalog(),
        language);
  }
}
