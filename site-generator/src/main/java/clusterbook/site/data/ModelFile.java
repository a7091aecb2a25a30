package clusterbook.site.data;

import clusterbook.calculator.catalog.ModelShape;
import clusterbook.calculator.catalog.ShapeField;
import clusterbook.calculator.families.BundledFamilies;
import clusterbook.calculator.families.FamilyTable;
import clusterbook.calculator.json.Json;
import clusterbook.calculator.json.JsonObject;
import clusterbook.calculator.paste.ModelConfig;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a Hugging Face config.json into a file of {@code data/models/}. */
public final class ModelFile {
  private static final Pattern REPO = Pattern.compile("[A-Za-z0-9][\\w.-]*/[\\w.-]+");
  private static final Pattern HUB_CACHE = Pattern.compile("models--(.+?)--(.+)");

  private final ModelConfig config;
  private final String repo;
  private final String name;

  /** With the bundled families alone. */
  public ModelFile(String text, @Nullable Path file) {
    this(text, file, BundledFamilies.with(JsonObject.of(null)));
  }

  /**
   * Throws a {@link Refusal} for a model that cannot be counted.
   *
   * @param file where the text is from; its path may name the model
   */
  public ModelFile(String text, @Nullable Path file, FamilyTable families) {
    this(text, file, families, JsonObject.of(null));
  }

  /** With the quantisation settings of one of its {@link #sideFiles}. */
  public ModelFile(String text, @Nullable Path file, FamilyTable families, JsonObject side) {
    this.config = ModelConfig.read(text, families, side);
    Matcher stated = Pattern.compile("\"_name_or_path\"\\s*:\\s*\"([^\"]*)\"").matcher(text);
    String origin = stated.find() ? stated.group(1) : "";
    this.repo = REPO.matcher(origin).matches() ? origin : repoInHubCache(file);
    this.name = repo.isEmpty() ? nameInPath(file) : repo.substring(repo.indexOf('/') + 1);
  }

  /**
   * Where ModelOpt, AutoGPTQ and AutoAWQ put their settings. A config that was renamed to {@code
   * NAME.json} has them as {@code NAME.hf_quant_config.json}, since its folder may hold any
   * model's.
   */
  public static List<Path> sideFiles(Path config) {
    String prefix = String.valueOf(config.getFileName()).replaceFirst("(config\\.)?json$", "");
    return Stream.of("hf_quant_config.json", "quantize_config.json", "quant_config.json")
        .map(name -> config.resolveSibling(prefix + name))
        .toList();
  }

  /** The nearest text that can be an id; empty if there is none. */
  public static String idLike(String text) {
    return text.toLowerCase(Locale.ROOT)
        .replaceAll("[^a-z0-9.]+", "-")
        .replaceAll("^[.-]+|[.-]+$", "");
  }

  /** Empty where neither the file nor its place names the model. */
  public String usualId() {
    return idLike(name);
  }

  /** What the user should know of what was read. */
  public List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    if (config.textOnly()) {
      remarks.add("Extra prediction layers, and a tower of unknown size, are not counted.");
    }
    if (config.fields().has(ShapeField.ASSUMED_SHAPE.key())) {
      remarks.add("No family has this model_type, so the usual layers are assumed.");
    }
    if (config.weights().isEmpty()) {
      remarks.add(
          "The checkpoint's quantisation is not known, so calculators assume bf16; set weights.");
    }
    if (config.dtype().equals("fp32")) {
      remarks.add("The checkpoint is float32; engines load it in 16 bits, so weights is bf16.");
    }
    return remarks;
  }

  public String yaml(String id) {
    StringBuilder yaml =
        new StringBuilder("name: " + Json.write(id.equals(usualId()) ? name : id) + "\n");
    if (!repo.isEmpty()) {
      yaml.append("repo: " + repo + "\n");
    }
    if (!config.weights().isEmpty()) {
      yaml.append("weights: " + config.weights() + "\n");
    }
    ModelShape shape = ModelShape.of(config.fields(), null);
    if (!shape.isFlat()) {
      yaml.append("layers: " + shape.text(ShapeField.LAYERS) + "\n");
    }
    shape.inputs().forEach((key, value) -> yaml.append(key + ": " + value + "\n"));
    String notes = ("Imported from a config.json. " + String.join(" ", remarks())).strip();
    return yaml + "notes: " + Json.write(notes) + "\n";
  }

  private static String repoInHubCache(@Nullable Path file) {
    for (Path step = file; step != null; step = step.getParent()) {
      Matcher cached = HUB_CACHE.matcher(String.valueOf(step.getFileName()));
      String repo = cached.matches() ? cached.group(1) + "/" + cached.group(2) : "";
      if (REPO.matcher(repo).matches()) {
        return repo;
      }
    }
    return "";
  }

  /** A file's own name, unless that is config.json: then its folder's. */
  private static String nameInPath(@Nullable Path file) {
    if (file == null) {
      return "";
    }
    String own =
        String.valueOf(file.getFileName())
            .replaceFirst("(?i)[._-]?(config)?( ?\\(\\d+\\))?\\.json(\\.txt)?$", "");
    Path folder = file.getParent();
    return own.isEmpty() && folder != null && folder.getFileName() != null
        ? folder.getFileName().toString()
        : own;
  }
}
