package clusterbook.calculator.families;

import clusterbook.calculator.json.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/**
 * Internal: the families that come with the core on the JVM. The resource is compiled from {@code
 * data/families/}, so that a program can read configs with neither a site nor a YAML parser.
 */
public final class BundledFamilies {
  private static final JsonObject TABLE = read();

  private BundledFamilies() {}

  /** The bundled families, and over them a site's own. */
  public static FamilyTable with(JsonObject own) {
    return new FamilyTable(TABLE, own);
  }

  private static JsonObject read() {
    try (InputStream in = BundledFamilies.class.getResourceAsStream("families.json")) {
      byte[] bytes = Objects.requireNonNull(in).readAllBytes();
      return JsonObject.parse(new String(bytes, StandardCharsets.UTF_8));
    } catch (IOException broken) {
      throw new UncheckedIOException(broken);
    }
  }
}
