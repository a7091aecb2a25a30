package clusterbook.calculator.share;

import clusterbook.calculator.text.Words;
import clusterbook.calculator.view.Html;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A result as a picture: boxes, and lines of text over them. SVG, a browser's canvas and Java 2D
 * each draw these same shapes.
 *
 * @param description what the picture says, for those who cannot see it
 */
public record Card(
    int width, int height, String lang, String description, List<Box> boxes, List<Line> lines) {

  /** A PNG has this many pixels for each unit, to stay sharp on a dense screen. */
  public static final int PNG_SCALE = 2;

  /** Fonts of one set of widths, which {@link Wrapping} assumes. */
  public static final List<String> FONTS = List.of("Arial", "Helvetica", "Liberation Sans");

  public record Box(int x, int y, int width, int height, int radius, String colour) {}

  /** {@code y} is the baseline, and {@code room} the width that the text must not pass. */
  public record Line(String text, int x, int y, int room, int size, boolean bold, String colour) {}

  public String svg() {
    return svg("");
  }

  /** The whole card is a link to this address, unless it is empty. */
  String svg(String link) {
    StringBuilder svg = new StringBuilder("<svg xmlns=\"http://www.w3.org/2000/svg\"");
    // Screen readers would not reach a link inside an image.
    svg.append(link.isEmpty() ? " role=\"img\"" : "")
        .append(Html.attribute("xml:lang", lang))
        .append(Html.attribute("width", "" + width))
        .append(Html.attribute("height", "" + height))
        .append(Html.attribute("viewBox", "0 0 " + width + " " + height))
        .append(Html.attribute("font-family", fontFamily()))
        .append(">\n")
        .append(Html.text("title", description));
    if (!link.isEmpty()) {
      svg.append("\n<a target=\"_top\"").append(Html.attribute("href", link)).append('>');
    }
    for (Box box : boxes) {
      svg.append("\n<rect")
          .append(Html.attribute("x", "" + box.x()))
          .append(Html.attribute("y", "" + box.y()))
          .append(Html.attribute("width", "" + box.width()))
          .append(Html.attribute("height", "" + box.height()))
          .append(Html.attribute("rx", "" + box.radius()))
          .append(Html.attribute("fill", box.colour()))
          .append("/>");
    }
    for (Line line : lines) {
      svg.append("\n<text")
          .append(Html.attribute("x", "" + line.x()))
          .append(Html.attribute("y", "" + line.y()))
          .append(Html.attribute("font-size", "" + line.size()))
          .append(Html.attribute("fill", line.colour()))
          .append(line.bold() ? " font-weight=\"bold\">" : ">")
          .append(Html.escape(line.text()))
          .append("</text>");
    }
    return svg.append(link.isEmpty() ? "" : "\n</a>").append("\n</svg>").toString();
  }

  /** For a canvas. Each shape is a list of its record's components, in order. */
  public Map<String, Object> json() {
    List<Object> boxList = new ArrayList<>();
    for (Box box : boxes) {
      List<Object> row = numbers(box.x(), box.y(), box.width(), box.height(), box.radius());
      row.add(box.colour());
      boxList.add(row);
    }
    List<Object> lineList = new ArrayList<>();
    for (Line line : lines) {
      List<Object> row = numbers(line.x(), line.y(), line.room(), line.size());
      row.add(0, line.text());
      row.add(line.bold());
      row.add(line.colour());
      lineList.add(row);
    }
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("width", (double) width);
    json.put("height", (double) height);
    json.put("scale", (double) PNG_SCALE);
    json.put("font", fontFamily());
    json.put("description", description);
    json.put("boxes", boxList);
    json.put("lines", lineList);
    return json;
  }

  private static String fontFamily() {
    return Words.join(FONTS, ", ") + ", sans-serif";
  }

  private static List<Object> numbers(int... values) {
    List<Object> numbers = new ArrayList<>();
    for (int value : values) {
      numbers.add((double) value);
    }
    return numbers;
  }
}
