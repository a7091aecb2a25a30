package clusterbook.site.render;

import clusterbook.site.problems.Problems;
import clusterbook.site.source.SiteFiles;
import clusterbook.site.source.ThemeCopies;
import java.text.Normalizer;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A theme's templates and static files. What it lacks comes from the default theme. */
public final class Theme {
  private static final String DEFAULT = "default";

  private final SiteFiles files;
  private final String name;

  public Theme(SiteFiles files, String name) {
    this.files = files;
    this.name = name;
  }

  /** Each static file's path in the output, and its path in the site. */
  public SortedMap<String, String> staticFiles(Problems problems) {
    return filesIn("static", problems);
  }

  /** Each template's name, and its path in the site. */
  SortedMap<String, String> templateFiles(Problems problems) {
    return filesIn("templates", problems);
  }

  private SortedMap<String, String> filesIn(String part, Problems problems) {
    SortedMap<String, String> found = new TreeMap<>();
    for (String theme : List.of(DEFAULT, name)) {
      String folder = "themes/" + theme + "/" + part + "/";
      for (String file : files.list(folder, problems)) {
        found.put(Normalizer.normalize(file.substring(folder.length()), Normalizer.Form.NFC), file);
      }
    }
    return found;
  }

  @Nullable String text(String file, Problems problems) {
    ThemeCopies.Source source = new ThemeCopies(files).source(file, problems);
    return source.files().text(source.path(), problems);
  }
}
