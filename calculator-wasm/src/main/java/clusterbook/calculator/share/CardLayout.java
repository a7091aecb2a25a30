package clusterbook.calculator.share;

import clusterbook.calculator.text.Language;
import clusterbook.calculator.text.Words;
import clusterbook.calculator.view.Digest;
import java.util.ArrayList;
import java.util.List;

/** Lays one digest out as a card, from the top down. The card grows to hold its text. */
final class CardLayout {
  private static final int WIDTH = 720;
  private static final int MARGIN = 28;
  private static final int ROOM = WIDTH - 2 * MARGIN;
  private static final int GAP = 12;
  private static final int BAR_HEIGHT = 20;

  /** A larger table is for the Markdown form. */
  private static final int MAX_COLUMNS = 6;

  private static final int MAX_ROWS = 16;

  private record Style(int size, boolean bold, String colour) {}

  private final Language language;
  private final String background;
  private final String surface;
  private final String border;
  private final String ink;
  private final String accent;
  private final Style small;
  private final List<Card.Box> boxes = new ArrayList<>();
  private final List<Card.Line> lines = new ArrayList<>();
  private int top = MARGIN;

  /** The colours are those of calculator.css. */
  CardLayout(boolean dark, Language language) {
    this.language = language;
    background = dark ? "#14181f" : "#ffffff";
    surface = dark ? "#1d232d" : "#f4f6f9";
    border = dark ? "#343d4b" : "#d9dee6";
    ink = dark ? "#e6e9ef" : "#1b2028";
    accent = dark ? "#82b4ff" : "#1c5fc4";
    small = new Style(13, false, dark ? "#a3adbd" : "#566070");
  }

  Card of(Digest digest, String host) {
    paragraph(digest.title(), new Style(15, true, accent), 2);
    paragraph(Quotation.inLine(digest.inputs(), language), small, GAP);
    paragraph(digest.summary(), new Style(20, true, ink), 6);
    paragraph(Quotation.inLine(digest.verdicts(), language), new Style(14, false, ink), GAP);
    tiles(digest.figures());
    Digest.Bar bar = digest.bar();
    if (bar != null) {
      bar(bar);
    } else {
      table(digest.table());
    }
    for (String note : digest.notes()) {
      paragraph(note, small, 4);
    }
    footer(digest, host);
    int height = top + MARGIN - GAP;
    boxes.add(0, new Card.Box(0, 0, WIDTH, height, 12, border));
    boxes.add(1, new Card.Box(1, 1, WIDTH - 2, height - 2, 11, background));
    return new Card(WIDTH, height, language.code(), digest.summary(), boxes, lines);
  }

  private void footer(Digest digest, String host) {
    boolean estimates = false;
    for (Digest.Entry figure : digest.figures()) {
      estimates |= !figure.range().isEmpty();
    }
    paragraph(estimates ? language.text("share.ranges") : "", small, 4);
    boxes.add(new Card.Box(MARGIN, top + 6, ROOM, 1, 0, border));
    top += 6 + GAP;
    paragraph(host.isEmpty() ? "Clusterbook" : "Clusterbook · " + host, small, 0);
  }

  private void paragraph(String text, Style style, int gapAfter) {
    if (!text.isEmpty()) {
      top = write(text, style, MARGIN, top, ROOM) + gapAfter;
    }
  }

  /** Gives where the text ends. */
  private int write(String text, Style style, int x, int y, int room) {
    int bottom = y;
    for (String line : Wrapping.lines(text, style.size(), style.bold(), room)) {
      int baseline = bottom + style.size();
      lines.add(new Card.Line(line, x, baseline, room, style.size(), style.bold(), style.colour()));
      bottom += style.size() * 7 / 5;
    }
    return bottom;
  }

  private void tiles(List<Digest.Entry> figures) {
    int columns = figures.size() % 3 == 0 ? 3 : 2;
    int width = (ROOM - (columns - 1) * GAP) / columns;
    int room = width - 2 * GAP;
    for (int first = 0; first < figures.size(); first += columns) {
      List<Digest.Entry> row = figures.subList(first, Math.min(first + columns, figures.size()));
      int values = top;
      for (int i = 0; i < row.size(); i++) {
        int x = MARGIN + i * (width + GAP) + GAP;
        values = Math.max(values, write(row.get(i).label(), small, x, top + GAP, room));
      }
      int bottom = values;
      for (int i = 0; i < row.size(); i++) {
        int x = MARGIN + i * (width + GAP) + GAP;
        String value = row.get(i).value();
        int size = Wrapping.width(value, 24, true) <= room ? 24 : 16;
        int end = write(value, new Style(size, true, ink), x, values + 2, room);
        bottom = Math.max(bottom, write(row.get(i).range(), small, x, end, room));
      }
      for (int i = 0; i < row.size(); i++) {
        boxes.add(
            new Card.Box(MARGIN + i * (width + GAP), top, width, bottom + 8 - top, 8, surface));
      }
      top = bottom + 8 + GAP;
    }
  }

  private void bar(Digest.Bar bar) {
    paragraph(bar.caption(), new Style(14, true, ink), 4);
    boxes.add(new Card.Box(MARGIN, top, ROOM, BAR_HEIGHT, 0, surface));
    double start = 0;
    for (Digest.Part part : bar.parts()) {
      int from = (int) (start * ROOM);
      start += part.share();
      int width = (int) (start * ROOM) - from;
      boxes.add(new Card.Box(MARGIN + from, top, width, BAR_HEIGHT, 0, part.colour()));
    }
    if (bar.limit() > 0) {
      int x = MARGIN + (int) (bar.limit() * ROOM) - 2;
      boxes.add(new Card.Box(x, top - 3, 2, BAR_HEIGHT + 6, 0, ink));
    }
    top += BAR_HEIGHT + 8;
    int bottom = top;
    for (int i = 0; i < bar.parts().size(); i++) {
      int x = MARGIN + i % 2 * (ROOM + GAP) / 2;
      top = i % 2 == 0 ? bottom : top;
      Digest.Part part = bar.parts().get(i);
      boxes.add(new Card.Box(x, top + 3, 11, 11, 2, part.colour()));
      bottom = Math.max(bottom, write(part.text(), small, x + 17, top, (ROOM - GAP) / 2 - 17) + 2);
    }
    top = bottom + GAP;
  }

  private void table(List<List<String>> rows) {
    if (rows.size() < 2 || rows.size() > MAX_ROWS + 1 || rows.get(0).size() > MAX_COLUMNS) {
      return;
    }
    int[] widths = columnWidths(rows);
    Style style = small;
    for (List<String> row : rows) {
      int x = MARGIN;
      int bottom = top;
      for (int i = 0; i < widths.length; i++) {
        bottom = Math.max(bottom, write(row.get(i), style, x, top + 4, widths[i] - GAP));
        x += widths[i];
      }
      boxes.add(new Card.Box(MARGIN, bottom + 3, ROOM, 1, 0, border));
      top = bottom + 4;
      style = new Style(small.size(), false, ink);
    }
    top += GAP;
  }

  /** In proportion to the longest cell, within limits that keep every column readable. */
  private int[] columnWidths(List<List<String>> rows) {
    int[] widths = new int[rows.get(0).size()];
    int total = 0;
    for (int i = 0; i < widths.length; i++) {
      widths[i] = ROOM / 8;
      // A heading may wrap, but not inside a word.
      for (String word : Words.split(rows.get(0).get(i), ' ')) {
        int wanted = Wrapping.width(word, small.size(), false) + GAP;
        widths[i] = Math.max(widths[i], Math.min(wanted, ROOM / 5));
      }
      for (List<String> row : rows.subList(1, rows.size())) {
        int wanted = Wrapping.width(row.get(i), small.size(), false) + GAP;
        widths[i] = Math.max(widths[i], Math.min(wanted, ROOM / 3));
      }
      total += widths[i];
    }
    for (int i = 0; i < widths.length; i++) {
      widths[i] = widths[i] * ROOM / total;
    }
    return widths;
  }
}
