package clusterbook.site.release;

import static org.junit.jupiter.api.Assertions.assertEquals;

import clusterbook.calculator.release.Release;
import clusterbook.site.build.TinySite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A site with its own copies of a release's data, theme and English pages, and a sixth language.
 */
public final class StoredSite {
  /** What an edited copy gains at its end. */
  public static final String EDIT = "our-own-edit";

  private static final Map<String, String> EDITS =
      Map.of(
          "js", "\nglobalThis[\"" + EDIT + "\"] = true;\n",
          "css", "\n." + EDIT + " { color: red; }\n",
          "html", "<!-- " + EDIT + " -->\n",
          "yaml", "\n# " + EDIT + "\n");

  private final TinySite site;

  public StoredSite(Release release, Path folder) throws IOException {
    site = new TinySite(folder, "en");
    String archive = release.folder().resolve("site.tar.gz").toAbsolutePath().toString();
    Process tar = new ProcessBuilder("tar", "-xzf", archive).directory(folder.toFile()).start();
    assertEquals(0, tar.onExit().join().exitValue(), "tar cannot unpack " + archive);

    edit(
        "content/site.yaml",
        text ->
            text.replaceFirst("languages: .*", "languages: [en, ru, pl]")
                .replaceAll(", ja: [^}]*}", " }"));
    // A corrected estimate may overturn what a chapter concludes. That is no break.
    for (String scenario : files("data/scenarios")) {
      edit(scenario, text -> text.replaceFirst("(?m)^expect:.*\\n( .*\\n)*", ""));
    }
    site.write("data/scenarios/exact.yaml", "calculator: fabric\nexpect:\n  - switches = 12\n");
    for (String bundle : files("themes/default/text/en")) {
      site.write(bundle.replace("/en/", "/pl/"), Files.readString(site.path(bundle)));
    }
    edit("themes/default/text/pl/language.yaml", text -> text.replace("English", "Polski"));
    edit(
        "themes/default/text/pl/model.yaml",
        text -> text.replaceFirst("(?m)^name.parameters: .*", "name.parameters: Parametry"));
    site.write("content/pl/model.md", "# Model\n\n```calc\ncalculator: model\n```\n");
  }

  public TinySite site() {
    return site;
  }

  public void edit(String file, UnaryOperator<String> change) throws IOException {
    site.write(file, change.apply(Files.readString(site.path(file))));
  }

  /** Makes the site's own of every template, style sheet, script and bundle under a folder. */
  public void editAll(String folder) throws IOException {
    for (String file : files(folder)) {
      String edit = EDITS.get(file.substring(file.lastIndexOf('.') + 1));
      if (edit != null) {
        edit(file, text -> text + edit);
      }
    }
  }

  List<String> files(String folder) throws IOException {
    try (Stream<Path> files = Files.walk(site.path(folder))) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> site.path("").relativize(file).toString())
          .sorted()
          .toList();
    }
  }
}
