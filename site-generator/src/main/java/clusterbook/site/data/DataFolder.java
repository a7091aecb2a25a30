package clusterbook.site.data;

import clusterbook.calculator.catalog.Catalog;
import clusterbook.calculator.catalog.Kind;
import clusterbook.calculator.text.Suggestions;
import clusterbook.site.problems.Position;
import clusterbook.site.problems.Problems;
import clusterbook.site.source.SiteFiles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which files lie under {@code data/}. A YAML file that would be passed over is reported. */
final class DataFolder {
  static final String SCENARIOS = "scenarios";
  static final String PRESETS = "presets";

  private static final Pattern YAML = Pattern.compile("(?i).*\\.ya?ml(\\.txt)?");
  private static final Pattern ITEM =
      Pattern.compile("data/([^/]+)/([a-z0-9](?:[a-z0-9._-]{0,98}[a-z0-9])?)\\.yaml");

  private final SortedMap<String, SortedMap<String, String>> folders = new TreeMap<>();

  DataFolder(SiteFiles files, Problems problems) {
    folders.put(SCENARIOS, new TreeMap<>());
    folders.put(PRESETS, new TreeMap<>());
    folders.put(Catalog.FAMILIES, new TreeMap<>());
    for (Kind kind : Kind.values()) {
      folders.put(kind.folder(), new TreeMap<>());
    }
    for (String path : files.list("data", problems)) {
      if (YAML.matcher(path).matches()) {
        add(path, problems);
      }
    }
  }

  /** The path of each file of a folder, by id. */
  SortedMap<String, String> paths(String folder) {
    return folders.getOrDefault(folder, Collections.emptySortedMap());
  }

  List<String> ids(Kind kind) {
    return new ArrayList<>(paths(kind.folder()).keySet());
  }

  private void add(String path, Problems problems) {
    String folder = path.split("/", -1)[1];
    SortedMap<String, String> paths = folders.get(folder);
    Matcher item = ITEM.matcher(path);
    if (paths == null) {
      String nearest = Suggestions.nearest(folder, folders.keySet());
      String place = nearest == null ? "one of " + String.join(", ", folders.keySet()) : nearest;
      problems.warning(
          Position.wholeFile(path), "this file is not read; move it to the data folder " + place);
    } else if (item.matches()) {
      paths.put(item.group(2), path);
    } else {
      problems.error(
          Position.wholeFile(path),
          "a data file is named by its id, in lower-case ASCII letters, digits, dots and hyphens;"
              + " rename it to data/"
              + folder
              + "/"
              + idLike(path)
              + ".yaml");
    }
  }

  private static String idLike(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    String id = ModelFile.idLike(name.replaceAll("(?i)\\.ya?ml(\\.txt)?$", ""));
    return id.isEmpty() ? "<id>" : id;
  }
}
