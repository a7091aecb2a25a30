package clusterbook.site.release;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/**
 * The names that one version of Clusterbook offers, in groups. The same code lists them for a
 * release and for today's version, which may only have more.
 */
final class Surface {
  private static final Pattern COMMAND = Pattern.compile("(?m)^  ([a-z][a-z-]+)  ");
  private static final Pattern FLAG = Pattern.compile("--[a-z][a-z-]+");

  /** Runs a command that must succeed, and gives its output. */
  interface Program {
    String run(String... args);
  }

  private Surface() {}

  /** Each command's flags, and the keys of the JSON that is not a calculator's. */
  static Map<String, Set<String>> ofCommands(Program program, Path scratch) throws IOException {
    Map<String, Set<String>> groups = new TreeMap<>();
    for (MatchResult command : COMMAND.matcher(program.run("--help")).results().toList()) {
      String help = program.run(command.group(1), "--help");
      groups.put(
          command.group(1),
          new TreeSet<>(FLAG.matcher(help).results().map(MatchResult::group).toList()));
    }
    groups.put("embed.json", JsonKeys.of(program.run("embed", "model", "--format", "json")));
    groups.put(
        "accuracy.json",
        JsonKeys.of(program.run("accuracy", "--only", "collective", "--format", "json")));
    String[] changes = {"changes", site(scratch, 8), site(scratch, 1), "--format", "json"};
    groups.put("changes.json", JsonKeys.of(program.run(changes)));
    return groups;
  }

  /** A site whose one figure and verdict follow from a number of GPUs. */
  private static String site(Path scratch, int gpus) throws IOException {
    Path site = scratch.resolve("gpus-" + gpus);
    Files.createDirectories(site.resolve("content/en"));
    Files.createDirectories(site.resolve("data/scenarios"));
    Files.writeString(site.resolve("content/site.yaml"), "title: T\nlanguages: [en]\n");
    Files.writeString(site.resolve("content/en/index.md"), "# T\n\n{{= job.weights-per-gpu }}\n");
    Files.writeString(
        site.resolve("data/scenarios/job.yaml"),
        "calculator: inference\ninputs: { model: llama-3.1-70b, gpus: " + gpus + " }\n");
    return site.toString();
  }

  /** Each page of a built site with its headings' ids, and the files that others' pages name. */
  static Map<String, Set<String>> ofSite(Path built) throws IOException {
    Map<String, Set<String>> groups = new TreeMap<>();
    try (Stream<Path> files = Files.walk(built)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String path = built.relativize(file).toString();
        Set<String> anchors = new TreeSet<>();
        if (path.endsWith(".html")) {
          Document page = Jsoup.parse(Files.readString(file));
          anchors.addAll(page.select("article").select("h2, h3, h4, h5, h6").eachAttr("id"));
        }
        if (path.endsWith(".html") || isNamedByOthers(path)) {
          groups.put("/" + path.replace("index.html", ""), anchors);
        }
      }
    }
    return groups;
  }

  /** By embedding pages, stored templates and editors. The rest is loaded by these. */
  private static boolean isNamedByOthers(String path) {
    return path.matches(
        "embed/v1/(clusterbook\\.js|calculate\\.(js|d\\.ts)|calculator\\.css|frame(-height)?\\.(js|css))"
            + "|assets/[^/]+\\.css|assets/(?!search-)[^/]+\\.js|assets/preview\\.png|favicon\\.svg"
            + "|schemas/.*");
  }

  /** A group to a line: its name and then its members, between spaces. */
  static List<String> lines(Map<String, Set<String>> groups) {
    return groups.entrySet().stream()
        .map(group -> (group.getKey() + " " + String.join(" ", group.getValue())).strip())
        .toList();
  }

  static List<String> lost(List<String> recorded, Map<String, Set<String>> now) {
    List<String> lost = new ArrayList<>();
    for (String line : recorded) {
      List<String> words = List.of(line.split(" "));
      Set<String> members = now.get(words.get(0));
      if (members == null) {
        lost.add(words.get(0));
      } else {
        words.stream()
            .skip(1)
            .filter(word -> !members.contains(word))
            .forEach(word -> lost.add(words.get(0) + " " + word));
      }
    }
    return lost;
  }
}
