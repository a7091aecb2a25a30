package clusterbook.site.build;

import clusterbook.calculator.calculators.Calculator;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.text.Language;
import clusterbook.calculator.view.Html;
import clusterbook.site.accuracy.Accuracy;
import clusterbook.site.blocks.Sheets;
import clusterbook.site.data.SiteText;
import clusterbook.site.figures.Computation;
import clusterbook.site.figures.Figures;
import clusterbook.site.figures.InlineFigure;
import clusterbook.site.hardware.HardwarePages;
import clusterbook.site.markdown.Article;
import clusterbook.site.markdown.Markdown;
import clusterbook.site.pages.Links;
import clusterbook.site.pages.Route;
import clusterbook.site.pages.SiteConfig;
import clusterbook.site.pages.SourcePage;
import clusterbook.site.problems.Position;
import clusterbook.site.problems.Problems;
import clusterbook.site.render.AccuracyPage;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Renders the body of every page, written or generated. */
final class Articles {
  private static final String ELEMENT = "<clusterbook-calc";

  private final SiteText text;
  private final Figures figures;
  private final Markdown markdown;
  private final HardwarePages hardware;
  private final Links links;

  /** The page of an item whose file has an error would lack the fields that it rests on. */
  private final boolean soundData;

  private final List<Accuracy> accuracy;

  /** {@code accuracy} is empty for a site without that page. */
  Articles(
      SiteText text, Figures figures, Links links, List<Accuracy> accuracy, Problems problems) {
    this.accuracy = accuracy;
    this.text = text;
    this.links = links;
    this.soundData =
        problems.all().stream()
            .noneMatch(
                problem -> problem.isError() && problem.position().file().startsWith("data/"));
    this.hardware = new HardwarePages(new Sheets(figures.data()));
    this.figures = figures;
    this.markdown = new Markdown(figures, links, problems);
  }

  /** All that a page shows for one of its expressions; null where that fails. */
  @Nullable String answer(Route route, Computation expression) {
    Language language = text.language(route.contentLanguage());
    InlineFigure figure = figures.again(expression, language);
    if (figure == null) {
      return null;
    }
    Quantity quantity = figure.quantity();
    return figure.text()
        + (quantity == null
            ? ""
            : figures.working(quantity, language, links.addresses(route).hardware()));
  }

  Article render(Route route, Problems ofPage) {
    Language language = text.language(route.contentLanguage());
    SourcePage source = route.source();
    Calculator calculator = route.calculator();
    if (source != null) {
      return markdown.render(route, source, language, ofPage);
    }
    if (calculator != null) {
      return calculatorPage(calculator.name(), language);
    }
    Article item =
        soundData && route.key().startsWith(Route.HARDWARE)
            ? hardware.article(route, language, links.addresses(route))
            : null;
    if (item != null) {
      return item;
    }
    if (route.key().equals(Route.ACCURACY) && !accuracy.isEmpty()) {
      return AccuracyPage.of(accuracy, language);
    }
    if (route.key().equals(Route.TAGS)) {
      return Article.generated(language.text("site.tags"), "", "", false);
    }
    String title = route.key().equals(Route.CALCULATORS) ? language.text("site.calculators") : "";
    return Article.generated(title, "", "", false);
  }

  private Article calculatorPage(String name, Language language) {
    String element =
        figures.block("calculator: " + name, Position.startOf(SiteConfig.FILE), language, "../");
    String about = language.text("calculator." + name + ".about");
    return Article.generated(
        language.text("calculator." + name),
        about,
        "<p class=\"lead\">"
            + Html.escape(about)
            + "</p>\n"
            + Objects.requireNonNullElse(element, "").replace(ELEMENT, ELEMENT + " sync-url"),
        true);
  }
}
