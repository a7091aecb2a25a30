package clusterbook.site.data;

import clusterbook.calculator.text.Suggestions;
import clusterbook.calculator.text.Words;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** The message for a name that is not among the known ones. */
public final class DidYouMean {
  private DidYouMean() {}

  /** As in {@code unknown GPU "h200sxm"; did you mean h200-sxm?}. */
  public static String unknown(String noun, String name, Collection<String> known) {
    return message(noun, name, known, Suggestions.nearest(name, known));
  }

  /** For an item of the catalogue, where a near name may be another product. */
  public static String unknownItem(String noun, String id, Collection<String> known) {
    return message(noun, id, known, Suggestions.nearestProduct(id, known));
  }

  private static String message(
      String noun, String name, Collection<String> known, @Nullable String nearest) {
    String start = "unknown " + noun + " \"" + Words.excerpt(name) + "\"; ";
    if (nearest != null) {
      return start + "did you mean " + nearest + "?";
    }
    return start + (known.isEmpty() ? "there are none" : "use one of " + String.join(", ", known));
  }
}
