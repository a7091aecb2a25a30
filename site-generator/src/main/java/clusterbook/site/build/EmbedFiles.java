package clusterbook.site.build;

import clusterbook.calculator.calculators.Calculator;
import clusterbook.calculator.calculators.Calculators;
import clusterbook.site.accuracy.Measurements;
import clusterbook.site.accuracy.RunsJson;
import clusterbook.site.data.SiteData;
import clusterbook.site.data.SiteText;
import clusterbook.site.output.Output;
import clusterbook.site.pages.SiteConfig;
import clusterbook.site.problems.Problems;
import clusterbook.site.render.Theme;
import clusterbook.site.source.SiteFiles;
import java.util.Map;
import java.util.TreeMap;

/** What calculators download, without the site around it. */
public final class EmbedFiles {
  private EmbedFiles() {}

  /** The files by their path from the script's folder. None of them links to a site's pages. */
  public static Map<String, byte[]> of(SiteFiles files, SiteConfig config, Problems problems) {
    SiteData data = SiteData.load(files, problems);
    Output output = new Output(problems);
    StaticFiles staticFiles = new StaticFiles(output, problems);
    staticFiles.addEmbed(
        data, SiteText.load(files, config.theme(), problems), config.withoutGeneratedPages());
    staticFiles.addTheme(new Theme(files, config.theme()), files);
    for (Calculator calculator : Calculators.all()) {
      if (files.exists(Measurements.pathOf(calculator.name()))) {
        staticFiles.addRuns(
            calculator.name(),
            RunsJson.of(Measurements.runsOf(calculator, files, data.catalog()), false));
      }
    }
    Map<String, byte[]> embed = new TreeMap<>();
    output
        .files()
        .forEach(
            (path, bytes) -> {
              if (path.startsWith(StaticFiles.EMBED)) {
                embed.put(path.substring(StaticFiles.EMBED.length()), bytes);
              }
            });
    return embed;
  }
}
