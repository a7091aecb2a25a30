package clusterbook.site.build;

import clusterbook.calculator.json.JsonObject;
import clusterbook.site.accuracy.Accuracy;
import clusterbook.site.accuracy.Measurements;
import clusterbook.site.accuracy.RunsJson;
import clusterbook.site.data.SiteData;
import clusterbook.site.pages.SiteConfig;
import clusterbook.site.problems.Problems;
import clusterbook.site.source.SiteFiles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What follows from {@code data/} alone.
 *
 * @param accuracy empty for a site without that page
 * @param runs the JSON of each calculator's published runs
 */
record Facts(SiteData data, List<Accuracy> accuracy, Map<String, String> runs) {
  static Facts read(SiteFiles files, SiteConfig config, Problems problems) {
    SiteData data = SiteData.load(files, problems);
    if (problems.hasErrors()) {
      return new Facts(data, List.of(), Map.of());
    }
    Problems ofRuns = new Problems();
    List<Accuracy> all =
        Workers.map(
            Measurements.names(files), each -> Accuracy.of(each, files, data.catalog(), ofRuns));
    // A run that the site's own data rules out matters only to a page that would list it.
    if (config.accuracyPage() || ofRuns.hasErrors()) {
      problems.addAll(ofRuns);
    }
    Map<String, String> runs = new TreeMap<>();
    all.stream()
        .collect(
            Collectors.groupingBy(
                Accuracy::calculator,
                Collectors.flatMapping(
                    each -> each.measurements().runs().stream(), Collectors.toList())))
        .forEach(
            (calculator, own) -> runs.put(calculator, RunsJson.of(own, config.accuracyPage())));
    return new Facts(data, config.accuracyPage() ? all : List.of(), runs);
  }

  Map<String, JsonObject> parsedRuns() {
    Map<String, JsonObject> parsed = new HashMap<>();
    runs.forEach((calculator, json) -> parsed.put(calculator, JsonObject.parse(json)));
    return parsed;
  }
}
