package clusterbook.site.hardware;

import clusterbook.calculator.catalog.Item;
import clusterbook.calculator.result.Link;
import clusterbook.calculator.text.Message;
import clusterbook.calculator.view.Html;
import clusterbook.calculator.view.LinkText;
import clusterbook.site.blocks.CatalogTable;
import clusterbook.site.blocks.Sheet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Ways from an item's page into the calculators. */
final class CalculatorLinks {
  private static final List<String> BETWEEN_GPUS =
      List.of("pcie", "nvlink", "infinity-fabric", "ici", "neuronlink", "unified-bus");

  private CalculatorLinks() {}

  /** The calculators that take the item, each opened on it; empty for a site without them. */
  static String of(Sheet sheet, CatalogTable table) {
    if (table.addresses().calculators().isEmpty()) {
      return "";
    }
    Item item = sheet.item();
    List<String> names =
        switch (item.kind()) {
          case GPU -> List.of("inference", "training", "cost");
          case SYSTEM -> List.of("inference", "training", "fabric", "cost");
          case SWITCH -> List.of("fabric");
          case MODEL -> List.of("model", "inference", "training", "plan");
          default ->
              sheet.word("kind").equals("c2c")
                  ? List.of("transfer")
                  : List.of("transfer", "collective");
        };
    StringBuilder links = new StringBuilder();
    for (String name : names) {
      Map<String, String> inputs = new LinkedHashMap<>(Map.of(item.kind().key(), item.id()));
      if (name.equals("collective")
          && !BETWEEN_GPUS.contains(sheet.word("kind"))
          && sheet.word("topology").isEmpty()) {
        // Only a job of several nodes uses its network.
        inputs.put("network", inputs.remove("link"));
        inputs.put("gpus", "16");
      }
      links.append(
          Html.wrap("li", html(new Link(Message.of("calculator." + name), name, inputs), table)));
    }
    String label = table.language().text("hardware.calculate");
    return Html.wrap(
        "div", Html.text("p", label) + Html.wrap("ul", links), "class", "block block-links");
  }

  private static String html(Link link, CatalogTable table) {
    return LinkText.html(link, table.language(), table.addresses().calculators());
  }
}
