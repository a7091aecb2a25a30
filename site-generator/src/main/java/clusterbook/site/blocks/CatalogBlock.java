package clusterbook.site.blocks;

import clusterbook.calculator.catalog.Kind;
import clusterbook.calculator.text.Language;
import clusterbook.site.data.DidYouMean;
import clusterbook.site.data.Schema;
import clusterbook.site.figures.Reading;
import clusterbook.site.pages.PageAddresses;
import clusterbook.site.source.YamlNode.Scalar;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A {@code calc-catalog} block: chosen fields of chosen items. */
final class CatalogBlock {
  private static final String KIND = "kind";
  private static final String ITEMS = "items";
  private static final String FIELDS = "fields";
  private static final int MOST_ITEMS = 200;
  private static final int MOST_FIELDS = 24;

  /** So many items still fit side by side on a phone. */
  private static final int SIDE_BY_SIDE = 3;

  private static final List<String> KINDS =
      List.of("gpu", "system", "link", "switch", "model", "price");

  private CatalogBlock() {}

  static @Nullable Block render(
      BlockKeys keys, Sheets sheets, String caption, Language language, PageAddresses addresses) {
    keys.allowOnly(List.of(KIND, ITEMS, FIELDS, BlockKeys.CAPTION));
    String word = keys.require(KIND, "gpu") ? keys.choice(KIND, KINDS) : null;
    if (word == null) {
      return null;
    }
    Kind kind = Kind.valueOf(word.toUpperCase(Locale.ROOT));
    List<String> ids = sheets.catalog().ids(kind);
    List<String> chosen = known(keys, ITEMS, MOST_ITEMS, Schema.noun(kind), ids);
    List<String> named = known(keys, FIELDS, MOST_FIELDS, "field", Sheets.paths(kind));
    if (keys.failed()) {
      return null;
    }
    List<Sheet> items =
        (chosen.isEmpty() ? sheets.catalog().offered(kind) : chosen)
            .stream().map(id -> sheets.of(kind, id)).toList();
    List<String> fields = named.isEmpty() ? CatalogTable.usualFields(kind, items) : named;
    CatalogTable table = new CatalogTable(sheets.catalog(), language, addresses);
    String html =
        items.size() <= SIDE_BY_SIDE && fields.size() > items.size()
            ? table.byColumns(kind, items, fields, caption)
            : table.byRows(kind, items, fields, caption);
    return new Block(html, values(items, fields));
  }

  private static List<String> known(
      BlockKeys keys, String key, int most, String noun, List<String> known) {
    List<Scalar> names = keys.list(key, most);
    for (Scalar name : names) {
      if (!known.contains(name.text())) {
        keys.error(
            name.position(),
            key.equals(ITEMS)
                ? DidYouMean.unknownItem(noun, name.text(), known)
                : DidYouMean.unknown(noun, name.text(), known));
      }
    }
    return names.stream().map(Scalar::text).toList();
  }

  private static Map<String, Reading> values(List<Sheet> items, List<String> fields) {
    Map<String, Reading> values = new LinkedHashMap<>();
    for (Sheet sheet : items) {
      for (String path : fields) {
        Fact fact = sheet.facts().get(path);
        if (fact != null) {
          values.put(
              sheet.item().kind().key() + "[" + sheet.item().id() + "]." + path, fact.reading());
        }
      }
    }
    return values;
  }
}
