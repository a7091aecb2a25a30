package clusterbook.calculator.estimates;

import clusterbook.calculator.catalog.Kind;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.text.Notation;
import clusterbook.calculator.text.QuantityReader;
import clusterbook.calculator.text.Refusal;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/**
 * Reads the repository's YAML without the generator and its checks. The generator's {@code
 * CoreTestDataTest} holds that both read the same.
 */
public final class DataFiles {
  private static final Path ROOT = Path.of(System.getProperty("clusterbook.root", "."));

  /** Fields whose text may look like a number. */
  private static final Set<String> TEXTS = Set.of("name", "repo", "layer-list", "provider", "date");

  /** Fields that only pages show. The core never gets them, so its tests must not either. */
  private static final Map<Kind, String> FOR_PAGES =
      Map.of(
          Kind.GPU,
          "marketed-memory",
          Kind.SYSTEM,
          "marketed-memory nic-model storage-nics cpu cpus cpu-link ram data-drives data-drive-size",
          Kind.LINK,
          "lanes latency-kind both-directions",
          Kind.SWITCH,
          "cages bandwidth two-tier-endpoints",
          Kind.PRICE,
          "instance other other-kind",
          Kind.CALIBRATION,
          "name");

  /** The first that reads a value has it, so "40 B" is not 40 billion, nor "300 W" 300 weeks. */
  private static final List<Measure> MEASURES =
      List.of(
          Measure.BYTES,
          Measure.BANDWIDTH,
          Measure.FLOP,
          Measure.FLOPS,
          Measure.POWER,
          Measure.TIME,
          Measure.MONEY,
          Measure.NUMBER,
          Measure.SHARE,
          Measure.TOKENS);

  private DataFiles() {}

  /** The catalogue's JSON. Each call gives a new one, which the caller may change. */
  public static Map<String, Object> catalog() {
    Map<String, Object> folders = new LinkedHashMap<>();
    for (Kind kind : Kind.values()) {
      Map<String, Object> items = new LinkedHashMap<>();
      folder("data/" + kind.folder()).forEach((id, file) -> items.put(id, item(kind, file)));
      folders.put(kind.folder(), items);
    }
    return folders;
  }

  /** The YAML files of a folder by name, with every scalar as it is written. */
  static Map<String, Map<String, Object>> folder(String path) {
    Yaml yaml = new Yaml();
    Map<String, Map<String, Object>> files = new TreeMap<>();
    try (DirectoryStream<Path> folder = Files.newDirectoryStream(ROOT.resolve(path), "*.yaml")) {
      for (Path file : folder) {
        String name = file.getFileName().toString().replaceFirst("\\.yaml$", "");
        files.put(name, mapping(yaml.compose(new StringReader(Files.readString(file)))));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return files;
  }

  private static Map<String, Object> mapping(Node node) {
    Map<String, Object> mapping = new LinkedHashMap<>();
    for (NodeTuple entry : ((MappingNode) node).getValue()) {
      mapping.put((String) written(entry.getKeyNode()), written(entry.getValueNode()));
    }
    return mapping;
  }

  private static Object written(Node node) {
    if (node instanceof SequenceNode list) {
      return list.getValue().stream().map(DataFiles::written).toList();
    }
    return node instanceof ScalarNode scalar ? scalar.getValue() : mapping(node);
  }

  private static Map<String, Object> item(Kind kind, Map<String, Object> file) {
    file.keySet().removeAll(List.of((FOR_PAGES.getOrDefault(kind, "") + " notes").split(" ")));
    Map<String, Object> item = new LinkedHashMap<>();
    file.forEach((key, written) -> item.put(key, field(key, written)));
    item.remove("sources", List.of());
    return item;
  }

  private static Object field(String key, Object written) {
    if (written instanceof Map<?, ?> group) {
      Map<String, Object> fields = new LinkedHashMap<>();
      addGroup("", group, fields);
      return fields;
    }
    if (written instanceof List<?> words) {
      return words.stream().filter(word -> !word.toString().startsWith("http")).toList();
    }
    return TEXTS.contains(key) ? written : scalar((String) written);
  }

  /** A constant stands for its value, and deeper keys are joined, as in {@code time.low}. */
  private static void addGroup(String prefix, Map<?, ?> group, Map<String, Object> fields) {
    group.forEach(
        (key, written) -> {
          if (!(written instanceof Map<?, ?> inner)) {
            fields.put(prefix + key, field((String) key, written));
          } else if (inner.get("value") instanceof String value) {
            fields.put(prefix + key, scalar(value));
          } else {
            addGroup(prefix + key + ".", inner, fields);
          }
        });
  }

  private static Object scalar(String text) {
    if (text.equals("true") || text.equals("false")) {
      return Boolean.valueOf(text);
    }
    for (Measure measure : MEASURES) {
      try {
        return QuantityReader.read(text, measure, Notation.DATA).value();
      } catch (Refusal ofAnotherMeasure) {
        continue;
      }
    }
    return text;
  }
}
