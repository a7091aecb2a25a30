package clusterbook.site.data;

import clusterbook.calculator.families.BundledFamilies;
import clusterbook.calculator.families.Expression;
import clusterbook.calculator.families.FamilyTable;
import clusterbook.calculator.families.RuleException;
import clusterbook.calculator.json.JsonObject;
import clusterbook.site.problems.Problems;
import clusterbook.site.source.SiteFiles;
import clusterbook.site.source.YamlNode.Entry;
import clusterbook.site.source.YamlNode.Mapping;
import clusterbook.site.source.YamlNode.Scalar;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads and checks a site's own files in {@code data/families/}. The bundled ones are compiled into
 * the core, so a site without any pays nothing for them.
 */
final class FamilyFiles {
  static final List<String> EXPRESSION_KEYS =
      List.of(FamilyTable.DEFAULTS, FamilyTable.NESTED_DEFAULTS, FamilyTable.RULES);
  static final List<String> LIST_KEYS = List.of(FamilyTable.TYPES, FamilyTable.LIKE);

  private final Problems problems;
  private final Nodes nodes;
  private final Map<String, Object> own = new LinkedHashMap<>();
  private final Map<String, Mapping> written = new LinkedHashMap<>();

  private FamilyFiles(Problems problems) {
    this.problems = problems;
    this.nodes = new Nodes(problems);
  }

  /** The site's own families by id, or none if any has a fault. */
  static Map<String, Object> read(SiteFiles files, Map<String, String> paths, Problems problems) {
    Problems found = new Problems();
    FamilyFiles reader = new FamilyFiles(found);
    paths.forEach(
        (id, path) -> {
          Mapping file = files.isOwn(path) ? files.yaml(path, found) : null;
          if (file != null) {
            reader.add(id, file);
          }
        });
    if (!found.hasErrors() && !reader.own.isEmpty()) {
      new FamilyRules(BundledFamilies.with(JsonObject.of(reader.own)), found).check(reader.written);
    }
    problems.addAll(found);
    return found.hasErrors() ? Map.of() : reader.own;
  }

  private void add(String id, Mapping file) {
    List<String> keys = new ArrayList<>(LIST_KEYS);
    keys.addAll(EXPRESSION_KEYS);
    keys.addAll(List.of("sources", "notes"));
    nodes.checkKeys(file, keys, List.of());
    Map<String, Object> family = new LinkedHashMap<>();
    for (Entry entry : file.entries()) {
      if (LIST_KEYS.contains(entry.key())) {
        family.put(entry.key(), nodes.scalars(entry).stream().map(Scalar::text).toList());
      } else if (EXPRESSION_KEYS.contains(entry.key())) {
        family.put(entry.key(), expressions(entry));
      }
    }
    own.put(id, family);
    written.put(id, file);
  }

  private Map<String, String> expressions(Entry group) {
    Map<String, String> texts = new LinkedHashMap<>();
    Mapping mapping = nodes.mapping(group);
    for (Entry entry : mapping == null ? List.<Entry>of() : mapping.entries()) {
      Scalar value = nodes.scalar(entry);
      if (value != null) {
        try {
          Expression.parse(value.text());
          texts.put(entry.key(), value.text());
        } catch (RuleException unreadable) {
          problems.error(
              value.position(), entry.key() + " cannot be read: " + unreadable.getMessage());
        }
      }
    }
    return texts;
  }
}
