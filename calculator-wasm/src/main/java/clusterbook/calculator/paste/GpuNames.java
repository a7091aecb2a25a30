package clusterbook.calculator.paste;

import clusterbook.calculator.catalog.Catalog;
import clusterbook.calculator.catalog.Item;
import clusterbook.calculator.catalog.Kind;
import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the catalogue's GPU in a name such as {@code NVIDIA A100-SXM4-80GB}, by its id's parts. */
public final class GpuNames {
  /** These make another product of a name that the catalogue has. */
  private static final List<String> VARIANTS = Words.split("ti super d nvl laptop mobile", ' ');

  private static final int MOST_NAMINGS = 300;
  private static final int LONGEST_NAMING = 300;
  private static final int MOST_WRAPPED_WORDS = 4;

  /** The ends of the lines that may name a GPU. */
  private final List<String> namings = new ArrayList<>();

  private boolean mayGoOn;

  /** Keeps what follows a rank's host or a maker's name, so a host called h100 names no GPU. */
  void read(String lowerCaseLine, int words) {
    String line = lowerCaseLine.substring(0, Math.min(lowerCaseLine.length(), LONGEST_NAMING));
    int start = line.contains("rank ") ? line.indexOf(" device ") : -1;
    start = start < 0 ? Math.max(line.indexOf("nvidia "), line.indexOf("instinct ")) : start;
    boolean wrapped =
        start < 0 && words <= MOST_WRAPPED_WORDS && !line.contains(":") && !line.contains("#");
    if (mayGoOn && wrapped) {
      String head = namings.remove(namings.size() - 1);
      // A terminal may have broken H200 after H20.
      if (line.charAt(0) >= '0' && line.charAt(0) <= '9') {
        namings.add(head + line);
      }
      namings.add(head + " " + line);
    }
    mayGoOn = start >= 0 && namings.size() < MOST_NAMINGS;
    if (mayGoOn) {
      namings.add(line.substring(start));
    }
  }

  /** The GPU of the first line that names one. */
  public @Nullable Item find(Catalog catalog) {
    List<Item> gpus = catalog.items(Kind.GPU);
    for (String naming : namings) {
      List<String> words =
          Words.split(
              naming.replace('-', ' ').replace('[', ' ').replace(']', ' ').replace(',', ' '), ' ');
      Item best = null;
      for (Item gpu : gpus) {
        if (matches(gpu.id(), words) && (best == null || gpu.id().length() > best.id().length())) {
          best = gpu;
        }
      }
      if (best != null) {
        return best;
      }
    }
    return null;
  }

  private static boolean matches(String id, List<String> words) {
    List<String> parts = Words.split(id, '-');
    boolean matches = true;
    for (String part : parts) {
      // The driver calls an H100 SXM "H100 80GB HBM3", and says PCIe of the other.
      matches &= part.equals("sxm") ? !words.contains("pcie") : words.contains(part);
    }
    for (String variant : VARIANTS) {
      matches &= !words.contains(variant) || parts.contains(variant);
    }
    return matches;
  }
}
