package clusterbook.calculator.view;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * HTML as a frame around keyed parts, each one element whose id is its key. After a keystroke the
 * frame is nearly always the same, and only the parts that differ go to the page. Internal: this is
 * no part of the core's API.
 */
public final class Parts {
  /** It stands on both sides of a key in a frame. Escaped text never holds it. */
  private static final char MARK = '\0';

  /** A part is the same as before if its version is. */
  private record Part(String version, String html) {}

  private final Map<String, Part> parts = new HashMap<>();
  private final Map<String, String> changed = new LinkedHashMap<>();
  private @Nullable Parts onPage;
  private String frame = "";
  private boolean sameFrame;

  /** {@code onPage} is what the page shows now, or null where it shows nothing yet. */
  public Parts(@Nullable Parts onPage) {
    this.onPage = onPage;
  }

  /** Adds a part, and gives what stands for it in the frame. */
  String add(String key, String html) {
    return add(key, html, () -> html);
  }

  /** Adds a part that is costly to write, and is written only if its version is a new one. */
  String add(String key, String version, Supplier<String> html) {
    Part part = onPage == null ? null : onPage.parts.get(key);
    if (part == null || !part.version().equals(version)) {
      part = new Part(version, html.get());
      changed.put(key, part.html());
    }
    parts.put(key, part);
    return MARK + key + MARK;
  }

  /** Ends the writing. */
  Parts in(String html) {
    frame = html;
    sameFrame = onPage != null && onPage.frame.equals(frame);
    onPage = null;
    return this;
  }

  /** The parts that differ from the page's, by key; null where the frame differs too. */
  public @Nullable Map<String, String> changed() {
    return sameFrame ? changed : null;
  }

  public String whole() {
    StringBuilder html = new StringBuilder();
    int from = 0;
    for (int start = frame.indexOf(MARK); start >= 0; start = frame.indexOf(MARK, from)) {
      int end = frame.indexOf(MARK, start + 1);
      html.append(frame.substring(from, start))
          .append(Objects.requireNonNull(parts.get(frame.substring(start + 1, end))).html());
      from = end + 1;
    }
    return html.append(frame.substring(from)).toString();
  }
}
