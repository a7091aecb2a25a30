package clusterbook.site.release;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clusterbook.calculator.release.Release;
import clusterbook.site.build.TinySite;
import clusterbook.site.estimates.Handbook;
import clusterbook.site.source.SiteFiles;
import clusterbook.site.source.ThemeCopies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What becomes of a site's copies of the default theme's files. */
class ThemeCopiesTest {
  private static final String RELEASES = "clusterbook.calculator.release.Release#all";
  private static final String SCRIPT = "embed/v1/downloads.js";
  private static final String COPY = "themes/default/static/" + SCRIPT;

  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource(RELEASES)
  void unchangedCopiesGiveTheSiteThatNoCopiesGive(Release release, @TempDir Path other)
      throws IOException {
    StoredSite stored = new StoredSite(release, other);
    TinySite site = tiny();
    Map<String, String> expected = site.build("--strict").snapshot("public");
    for (String file : stored.files("themes")) {
      if (file.endsWith(".js") || file.contains("/ru/")) {
        // As Git checks them out on Windows.
        stored.edit(file, text -> text.replace("\n", "\r\n"));
      }
      if (!file.contains("/pl/")) {
        site.write(file, Files.readAllBytes(other.resolve(file)));
      }
    }

    Map<String, String> built = site.build("--strict").snapshot("public");
    assertSame(expected, built);

    Files.move(site.path("themes/default"), site.path("themes/ours"));
    site.write("content/site.yaml", "title: Tiny\nlanguages: [en]\ntheme: ours\n");
    assertSame(expected, site.build("--strict").snapshot("public"));
  }

  /** A released file that the theme no longer has is still copied, for edited files may name it. */
  private static void assertSame(Map<String, String> expected, Map<String, String> built) {
    assertEquals(
        List.of(),
        expected.keySet().stream()
            .filter(path -> !path.startsWith(".") && !expected.get(path).equals(built.get(path)))
            .toList());
  }

  @Test
  void anEditedScriptOfTheCoreIsSetAsideWithItsRemedy() throws IOException {
    TinySite site = tiny().write(COPY, "export const ours = 1;\n");

    TinySite.Run run = site.run("build");

    assertEquals(0, run.exitCode());
    assertEquals(
        List.of(
            COPY
                + ": warning: this script was written for an earlier core, so Clusterbook's own is used in its place;"
                + " delete it, or redo your changes on clusterbook/bundled/"
                + COPY
                + " of the jar and add the line \"// Clusterbook edition "
                + edition()
                + "\""),
        run.problems());
    assertFalse(built(site, SCRIPT).contains("const ours"));

    site.write(COPY, "// Clusterbook edition " + edition() + "\nexport const ours = 1;\n");
    assertTrue(built(site.build("--strict"), SCRIPT).contains("const ours"));
  }

  @Test
  void aCopyOfTodaysScriptAndOtherEditedFilesAreKept() throws IOException {
    TinySite site = tiny().write(COPY, SiteFiles.of(null).read(COPY));
    List<String> paths =
        List.of(
            "embed/v1/calculator.css",
            "embed/v1/ours.js",
            "embed/v1/frame-height.js",
            "assets/site.js");
    paths.forEach(path -> site.write("themes/default/static/" + path, "ours\n"));

    site.build("--strict");

    for (String path : paths) {
      assertEquals("ours\n", built(site, path), path);
    }
  }

  @ParameterizedTest
  @MethodSource(RELEASES)
  void aThemeOfThisEditionIsTakenAsItIs(Release release, @TempDir Path other) throws IOException {
    new StoredSite(release, other);
    TinySite site =
        tiny().write("themes/default/edition", edition()).write(COPY, "export const ours = 1;\n");
    assertTrue(built(site.build("--strict"), SCRIPT).contains("const ours"));

    // An edit may also bring a file back to what it was in a release.
    site.write(COPY, Files.readAllBytes(other.resolve(COPY)));
    assertFalse(new ThemeCopies(SiteFiles.of(folder)).isUnchanged(COPY));
    assertTrue(new ThemeCopies(SiteFiles.of(other)).isUnchanged(COPY));
  }

  @Test
  void theRepositorysThemeIsOfTheEditionAfterTheLastRelease() throws IOException {
    assertTrue(new ThemeCopies(SiteFiles.of(Handbook.ROOT)).isCurrent("default"));
    assertEquals(String.valueOf(Release.all().size() + 1), edition());
  }

  private TinySite tiny() {
    return new TinySite(folder, "en")
        .write("content/en/index.md", "# A\n\n```calc\ncalculator: model\n```\n");
  }

  private static String built(TinySite site, String path) throws IOException {
    return Files.readString(site.path("public/" + path));
  }

  private static String edition() throws IOException {
    return Files.readString(Handbook.ROOT.resolve("themes/default/edition")).strip();
  }
}
