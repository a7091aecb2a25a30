package clusterbook.site.hardware;

import clusterbook.calculator.catalog.Item;
import clusterbook.calculator.catalog.Kind;
import clusterbook.calculator.text.Language;
import clusterbook.calculator.view.Html;
import clusterbook.site.blocks.CatalogTable;
import clusterbook.site.blocks.Sheet;
import clusterbook.site.blocks.Sheets;
import clusterbook.site.blocks.Tables;
import clusterbook.site.hardware.Fits.Fit;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * How many GPUs a model takes in each weight format, with a link to each set-up. The same pieces of
 * a row recur on many pages, so each is written once.
 */
final class FitTables {
  private record SetUps(String model, Kind kind, String hardware, String calculators) {}

  private record RowStart(Kind kind, String id, String language, String hardwarePages) {}

  private final Sheets sheets;
  private final Fits fits;
  private final Map<Kind, List<Sheet>> bySize = new ConcurrentHashMap<>();
  private final Map<SetUps, String> setUps = new ConcurrentHashMap<>();
  private final Map<RowStart, String> rowStarts = new ConcurrentHashMap<>();

  FitTables(Sheets sheets) {
    this.sheets = sheets;
    this.fits = new Fits(sheets.catalog());
  }

  /** Every model on a GPU, or on the GPUs of one system. */
  String models(Sheet hardware, CatalogTable table) {
    return html(Kind.MODEL, model -> cells(model, hardware, table), mostGpus(hardware), table)
        + (isIntegrated(hardware) ? integratedNote(table) : "");
  }

  /** One model on every GPU. */
  String gpus(Sheet model, CatalogTable table) {
    return html(Kind.GPU, gpu -> cells(model, gpu, table), Fits.MOST_GPUS, table)
        + (sheets.offered(Kind.GPU).stream().anyMatch(FitTables::isIntegrated)
            ? integratedNote(table)
            : "");
  }

  private static boolean isIntegrated(Sheet hardware) {
    return hardware.word("form").equals("integrated");
  }

  private static String integratedNote(CatalogTable table) {
    return Html.text("p", table.language().text("hardware.fits.integrated"));
  }

  private static int mostGpus(Sheet hardware) {
    if (isIntegrated(hardware)) {
      return 1;
    }
    return hardware.item().kind() == Kind.GPU
        ? Fits.MOST_GPUS
        : Math.min(Fits.MOST_GPUS, hardware.count("gpus"));
  }

  private static String sizeField(Kind kind) {
    return kind == Kind.MODEL ? "parameters" : "memory";
  }

  private List<Sheet> smallestFirst(Kind kind) {
    return sheets.offered(kind).stream()
        .sorted(
            Comparator.comparingDouble(
                sheet -> Objects.requireNonNull(sheet.quantity(sizeField(kind))).value()))
        .toList();
  }

  private String rowStart(Sheet sheet, CatalogTable table) {
    Item item = sheet.item();
    return rowStarts.computeIfAbsent(
        new RowStart(item.kind(), item.id(), table.language().code(), table.addresses().hardware()),
        key ->
            Tables.rowHead(table.link(item, sheet.name()))
                + table.cell(sheet.facts().get(sizeField(item.kind()))));
  }

  private String cells(Sheet model, Sheet hardware, CatalogTable table) {
    Item item = hardware.item();
    return setUps.computeIfAbsent(
        new SetUps(model.item().id(), item.kind(), item.id(), table.addresses().calculators()),
        key -> {
          Sheet gpu =
              item.kind() == Kind.GPU ? hardware : sheets.of(Kind.GPU, hardware.word("gpu"));
          StringBuilder cells = new StringBuilder();
          for (String format : Fits.FORMATS) {
            Fit fit = fits.fewest(model, format, gpu, mostGpus(hardware));
            cells.append(fit == null ? Tables.NO_VALUE : cell(key, fit));
          }
          return cells.toString();
        });
  }

  /** Ids need no escaping, in an address or in HTML. */
  private static String cell(SetUps key, Fit fit) {
    if (key.calculators().isEmpty()) {
      return "<td>" + fit.gpus() + "</td>";
    }
    return ("<td><a href=\"" + key.calculators() + "inference/?model=" + key.model())
        + ("&amp;" + key.kind().key() + "=" + key.hardware() + "&amp;weights=" + fit.format())
        + ("&amp;gpus=" + fit.gpus() + "&amp;tp=" + fit.tp() + "&amp;pp=" + fit.pp())
        + ("\">" + fit.gpus() + "</a></td>");
  }

  private String html(Kind kind, Function<Sheet, String> cells, int most, CatalogTable table) {
    Language language = table.language();
    StringBuilder html = new StringBuilder("<thead><tr>");
    html.append(Tables.columnHead(language.text("item." + kind.key())));
    html.append(Tables.columnHead(Sheets.label(kind, sizeField(kind), language)));
    Fits.FORMATS.forEach(
        format -> html.append(Tables.columnHead(language.choice("weights", format, format))));
    html.append("</tr></thead><tbody>");
    boolean gaps = false;
    for (Sheet sheet : bySize.computeIfAbsent(kind, this::smallestFirst)) {
      String counts = cells.apply(sheet);
      // The widest format comes first, and is the first not to fit.
      gaps |= counts.startsWith(Tables.NO_VALUE);
      html.append("<tr>").append(rowStart(sheet, table)).append(counts).append("</tr>");
    }
    String note = gaps && most > 1 ? language.text("hardware.fits.none", most) : "";
    return Html.text("p", language.text("hardware.fits.about", Fits.REQUEST.context()))
        + Tables.figure("block-table block-fits block-sortable", "", html.append("</tbody>"), note);
  }
}
