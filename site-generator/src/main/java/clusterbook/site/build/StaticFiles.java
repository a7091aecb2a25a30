package clusterbook.site.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import clusterbook.site.cache.PageRecord;
import clusterbook.site.data.BrowserBuild;
import clusterbook.site.data.DataSchemas;
import clusterbook.site.data.SiteData;
import clusterbook.site.data.SiteText;
import clusterbook.site.output.Output;
import clusterbook.site.pages.Content;
import clusterbook.site.pages.SettingsSchema;
import clusterbook.site.pages.SiteConfig;
import clusterbook.site.problems.Position;
import clusterbook.site.problems.Problems;
import clusterbook.site.render.Grammars;
import clusterbook.site.render.Theme;
import clusterbook.site.source.BundledFiles;
import clusterbook.site.source.FileFailure;
import clusterbook.site.source.SiteFiles;
import clusterbook.site.source.ThemeCopies;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Adds to the output everything that is not a page. */
final class StaticFiles {
  static final String EMBED = "embed/v1/";
  private static final String COMPILED_CORE = "clusterbook/embed";
  private static final String KATEX = "assets/katex/";

  /** KaTeX offers each font in three formats, and every current browser takes the first. */
  private static final Pattern FONT = Pattern.compile("fonts/[\\w-]+\\.woff2");

  private static final String GENERATOR = "Clusterbook itself";

  private final Output output;
  private final Problems problems;

  StaticFiles(Output output, Problems problems) {
    this.output = output;
    this.problems = problems;
  }

  /** What a calculator downloads. Any of the theme's languages may be asked for on another site. */
  void addEmbed(SiteData data, SiteText text, SiteConfig config) {
    try {
      for (String file : new BundledFiles(COMPILED_CORE).list()) {
        output.add(EMBED + file, resource(COMPILED_CORE + "/" + file), GENERATOR);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    output.add(EMBED + "catalog.json", data.browserJson(), GENERATOR);
    output.add(EMBED + "families.json", data.familiesJson(), GENERATOR);
    Set<String> languages = new TreeSet<>(config.languages());
    languages.addAll(text.codes());
    for (String language : languages) {
      String pages = config.calculatorsFrom(EMBED, language);
      for (BrowserBuild build : BrowserBuild.values()) {
        output.add(
            EMBED + build.textFile(language), text.browserJson(build, language, pages), GENERATOR);
      }
    }
  }

  /** Downloaded only when a reader asks for the nearest runs. */
  void addRuns(String calculator, String json) {
    output.add(EMBED + "runs/" + calculator + ".json", json, GENERATOR);
  }

  /** For editors, which complete and check data files by them. */
  void addSchemas(SiteData data, SiteText text) {
    new DataSchemas(data.catalog(), text.language(SiteText.ENGLISH))
        .all()
        .forEach((name, json) -> output.add("schemas/" + name + ".json", json, GENERATOR));
    output.add("schemas/site.json", SettingsSchema.text(), GENERATOR);
  }

  void addTheme(Theme theme, SiteFiles files) {
    ThemeCopies copies = new ThemeCopies(files);
    theme
        .staticFiles(problems)
        .forEach(
            (path, file) ->
                copy(path, file, () -> withFamilies(path, lean(copies.source(file, problems)))));
  }

  /** Written into the script, the families cost a reader no request of their own. */
  private static byte[] withFamilies(String path, byte[] file) {
    if (!path.equals(EMBED + "downloads.js")) {
      return file;
    }
    String families = "const FAMILIES = " + BrowserBuild.familiesJson() + ";";
    return new String(file, UTF_8).replace("const FAMILIES = {};", families).getBytes(UTF_8);
  }

  /** Files that a site adds are copied as they are. */
  private static byte[] lean(ThemeCopies.Source source) {
    String file = source.path();
    byte[] bytes = source.files().read(file);
    boolean code = file.endsWith(".css") || file.endsWith(".js");
    return code && source.files().isBundled(file)
        ? Comments.removedFrom(new String(bytes, UTF_8)).getBytes(UTF_8)
        : bytes;
  }

  void addAttachments(Content content) {
    content.attachments().forEach((path, file) -> copy(path, "content/" + path, () -> read(file)));
  }

  private void addMath() {
    String webJar = webJar("katex");
    Set<String> files = new TreeSet<>(List.of("katex.min.js", "katex.min.css"));
    FONT.matcher(new String(resource(webJar + "dist/katex.min.css"), UTF_8))
        .results()
        .forEach(font -> files.add(font.group()));
    files.forEach(file -> output.add(KATEX + file, resource(webJar + "dist/" + file), GENERATOR));
    output.add(KATEX + "LICENSE.txt", resource(webJar + "LICENSE"), GENERATOR);
  }

  Grammars grammars() {
    return new Grammars(new String(resource(webJar("prismjs") + "components.json"), UTF_8));
  }

  /** Adds the highlighter's and the math's files, as far as these pages need them. */
  void addLibraries(Collection<PageRecord> pages) {
    if (pages.stream().anyMatch(PageRecord::hasMath)) {
      addMath();
    }
    String webJar = webJar("prismjs");
    Set<String> files = new TreeSet<>();
    pages.forEach(page -> files.addAll(page.scripts()));
    for (String file : files) {
      output.add(Grammars.FOLDER + file, resource(webJar + "components/" + file), GENERATOR);
    }
    if (!files.isEmpty()) {
      output.add(Grammars.FOLDER + "LICENSE.txt", resource(webJar + "LICENSE"), GENERATOR);
    }
  }

  /** The folder of a WebJar's files, which is named by its version. */
  private String webJar(String name) {
    Properties pom = new Properties();
    try {
      byte[] bytes = resource("META-INF/maven/org.webjars.npm/" + name + "/pom.properties");
      pom.load(new ByteArrayInputStream(bytes));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return "META-INF/resources/webjars/" + name + "/" + pom.getProperty("version") + "/";
  }

  private void copy(String path, String origin, Supplier<byte[]> bytes) {
    try {
      output.add(path, bytes.get(), origin);
    } catch (UncheckedIOException e) {
      String reason = FileFailure.reason(Objects.requireNonNull(e.getCause()));
      problems.error(Position.wholeFile(origin), "cannot read the file: " + reason);
    }
  }

  private static byte[] read(Path file) {
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private byte[] resource(String name) {
    try (InputStream in = StaticFiles.class.getResourceAsStream("/" + name)) {
      if (in != null) {
        return in.readAllBytes();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    problems.error(Position.wholeFile(name), "the jar lacks this file; build it again with Maven");
    return new byte[0];
  }
}
