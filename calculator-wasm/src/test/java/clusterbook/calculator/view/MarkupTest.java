package clusterbook.calculator.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.result.Breakdown;
import clusterbook.calculator.result.Figure;
import clusterbook.calculator.result.Result;
import clusterbook.calculator.text.Language;
import clusterbook.calculator.text.Message;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.xml.sax.InputSource;

class MarkupTest {
  private static final Language TEXT =
      new Language(
          "en",
          Map.of(
              "name.weights", "<b>Weights</b> & more",
              "view.chart-limit", "{0}: {1} of {2}",
              "view.range", "{0} to {1}",
              "view.source", "from {0}",
              "view.unverified", "unchecked"));

  @Test
  void escapedTextIsSafeInContentAndAttributes() {
    assertEquals(
        "&lt;a b=&quot;c&quot; d=&#39;e&#39;&gt;&amp;amp;&#10;\ufffd帯域",
        Html.escape("<a b=\"c\" d='e'>&amp;\n\0帯域"));
  }

  @Test
  void aChartIsDrawnToTheScaleOfItsCapacity() throws XPathExpressionException {
    String svg = chart(20, 40);
    assertEquals("25%", xpath(svg, "(//*[@y='10'])[1]/@width"));
    assertEquals("25%", xpath(svg, "(//*[@y='10'])[2]/@x"));
    assertEquals("50%", xpath(svg, "(//*[@y='10'])[2]/@width"));
    assertEquals("90%", xpath(svg, "//*[@y2='44']/@x1"));
    assertEquals("total: 60\u00a0GB of 72\u00a0GB", xpath(svg, "/*/*[1]"));
    assertEquals("1", xpath(svg, "count(//*[text()='<b>Weights</b> & more'])"));
  }

  @Test
  void aChartThatOverflowsIsDrawnToTheScaleOfItsTotal() throws XPathExpressionException {
    String svg = chart(120, 40);
    assertEquals("75%", xpath(svg, "(//*[@y='10'])[1]/@width"));
    assertEquals("45%", xpath(svg, "//*[@y2='44']/@x1"));
    assertEquals("50%", xpath(svg, "//*[@y='6']/@width"));
  }

  @Test
  void aWorkingShowsItsNumbersAndMarksUnverifiedData() throws XPathExpressionException {
    Quantity memory = Quantity.datum(8e9, Measure.BYTES, "gpu[x].memory", true).named("memory");
    String html = WorkingHtml.of(memory.times(3).named("weights"), TEXT);
    assertEquals(" = 8\u00a0GB × 3", xpath(html, "//*[@class='cb-step-numbers']"));
    assertEquals("memory = 8\u00a0GB unchecked from x", xpath(html, "/*/*[2]"));
    assertEquals("0", xpath(html, "count(//*[name()!='span'])"));
  }

  @Test
  void aLiveResultHasRangesAndOnlyTheWorkingsThatAreOpen() {
    Figure figure = new Figure("weights", gigabytes(10, "weights").within(8e9, 13e9), true);
    Result result =
        new Result(
            "x",
            Map.of(),
            List.of(figure),
            List.of(),
            Message.of("ok"),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            null);
    String closed = ResultHtml.live(result, TEXT, List.of(), "");
    assertTrue(closed.contains(">8 to 13\u00a0GB"), closed);
    assertFalse(closed.contains("cb-step"), closed);
    assertTrue(ResultHtml.live(result, TEXT, List.of("figure-weights"), "").contains("cb-step"));
  }

  private static String chart(double weights, double cache) {
    List<Quantity> parts = List.of(gigabytes(weights, "weights"), gigabytes(cache, "cache"));
    Quantity total = gigabytes(weights + cache, "total");
    return ChartSvg.standalone(
        new Breakdown(total, parts, gigabytes(72, "limit"), gigabytes(80, "capacity")), TEXT);
  }

  private static Quantity gigabytes(double value, String name) {
    return Quantity.of(value * 1e9, Measure.BYTES).named(name);
  }

  /** Parses as XML, so markup that is not well formed fails too. */
  private static String xpath(String markup, String path) throws XPathExpressionException {
    InputSource source = new InputSource(new StringReader(markup));
    return XPathFactory.newInstance().newXPath().evaluate(path, source);
  }
}
