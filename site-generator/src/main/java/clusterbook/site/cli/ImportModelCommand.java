package clusterbook.site.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import clusterbook.calculator.families.FamilyTable;
import clusterbook.calculator.json.JsonException;
import clusterbook.calculator.json.JsonObject;
import clusterbook.calculator.text.Refusal;
import clusterbook.site.data.ModelFile;
import clusterbook.site.data.SiteData;
import clusterbook.site.data.SiteText;
import clusterbook.site.pages.SiteConfig;
import clusterbook.site.problems.Position;
import clusterbook.site.problems.Problems;
import clusterbook.site.source.SiteFiles;
import clusterbook.site.source.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code clusterbook import-model}. */
@Command(
    name = "import-model",
    description = "Writes data/models/ID.yaml from a Hugging Face config.json.",
    mixinStandardHelpOptions = true)
final class ImportModelCommand implements Callable<Integer> {
  private static final int LONGEST_ID = 100;

  private final Console console;

  @Parameters(paramLabel = "CONFIG.json", description = "The file, or - for standard input.")
  private String config = "";

  @Option(
      names = "--id",
      paramLabel = "ID",
      description = "Default: from the model's repository, file or folder.")
  private @Nullable String id;

  @Option(names = "--site", paramLabel = "DIR", description = "The site's folder (default: .).")
  private Path site = Path.of("");

  @Option(names = "--force", description = "Replaces the site's model of that id.")
  private boolean force;

  ImportModelCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    if (!Files.isDirectory(site)) {
      throw new CommandFailure(
          "--site: there is no folder \"" + site + "\"; name the site's folder");
    }
    ModelFile model = read();
    String chosen = chosenId(model);
    String path = "data/models/" + chosen + ".yaml";
    Path file = site.resolve(path);
    byte[] yaml = model.yaml(chosen).getBytes(UTF_8);
    if (!force && Files.exists(file) && !Arrays.equals(Files.readAllBytes(file), yaml)) {
      console.error(file + " is there already; choose another --id, or replace it with --force");
      return ExitCode.SOFTWARE;
    }
    WholeFile.replace(file, yaml);
    console.out().println(file);
    model.remarks().forEach(console.err()::println);
    if (SiteFiles.of(null).exists(path)) {
      console.err().println("In this site it replaces the bundled model of that id.");
    }
    boolean here = site.toString().isEmpty();
    String flag =
        here && Files.exists(Path.of(SiteConfig.FILE)) ? "" : " --site " + (here ? "." : site);
    console
        .err()
        .println(
            "Add its sources, and try \"clusterbook calc model --model " + chosen + flag + "\".");
    return ExitCode.OK;
  }

  private ModelFile read() {
    String text = new FlagFiles(console.in()).read("CONFIG.json", config);
    Problems problems = new Problems();
    FamilyTable families = SiteData.loadFamilies(SiteFiles.of(site.toAbsolutePath()), problems);
    if (problems.hasErrors()) {
      throw new CommandFailure(problems);
    }
    Path file = config.equals("-") ? null : Path.of(config).toAbsolutePath().normalize();
    JsonObject side = file == null ? JsonObject.of(null) : sideFile(Path.of(config));
    try {
      return new ModelFile(text, file, families, side);
    } catch (Refusal refusal) {
      problems.error(
          Position.wholeFile(FlagFiles.name(config)),
          SiteText.bundledEnglish().text(refusal.message()));
      throw new CommandFailure(problems);
    }
  }

  private JsonObject sideFile(Path file) {
    for (Path side : ModelFile.sideFiles(file)) {
      if (Files.exists(side)) {
        String text = new FlagFiles(console.in()).read("CONFIG.json", side.toString());
        try {
          JsonObject settings = JsonObject.parse(text);
          console.err().println("Also read " + side + ".");
          return settings;
        } catch (JsonException broken) {
          throw new CommandFailure(
              "%s:%d:%d: this is not JSON; download the file again"
                  .formatted(side, broken.line(), broken.column()));
        }
      }
    }
    return JsonObject.of(null);
  }

  private String chosenId(ModelFile model) {
    String chosen = id == null ? model.usualId() : id;
    if (id == null && chosen.isEmpty()) {
      throw new CommandFailure("nothing names this model; add --id, as in --id my-model-7b");
    }
    String near = ModelFile.idLike(chosen);
    if (chosen.isEmpty()
        || !chosen.equals(near)
        || chosen.length() > LONGEST_ID
        || chosen.equals("custom")) {
      throw new CommandFailure(
          "--id: an id is up to 100 lower-case ASCII letters, digits, dots and hyphens, and is not \"custom\""
              + (near.isEmpty() || near.equals(chosen) ? "" : "; try " + near));
    }
    return chosen;
  }
}
