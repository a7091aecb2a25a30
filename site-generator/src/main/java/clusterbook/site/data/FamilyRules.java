package clusterbook.site.data;

import clusterbook.calculator.families.Expression;
import clusterbook.calculator.families.Family;
import clusterbook.calculator.families.FamilyTable;
import clusterbook.calculator.families.Rules;
import clusterbook.calculator.text.Suggestions;
import clusterbook.site.problems.Position;
import clusterbook.site.problems.Problems;
import clusterbook.site.source.YamlNode;
import clusterbook.site.source.YamlNode.Entry;
import clusterbook.site.source.YamlNode.Mapping;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The checks that span several rules or several families, whose expressions can each be read. */
record FamilyRules(FamilyTable table, Problems problems) {
  void check(Map<String, Mapping> files) {
    Set<String> used = new TreeSet<>(Rules.asked());
    for (String id : table.ids()) {
      for (String key : FamilyFiles.EXPRESSION_KEYS) {
        table.file(id).object(key).texts().values().forEach(text -> used.addAll(names(text)));
      }
    }
    Map<String, String> owners = new HashMap<>();
    files.forEach(
        (id, file) -> {
          checkTypes(id, file, owners);
          if (hasKnownParents(id, file)) {
            checkRules(table.get(id), file, used);
          }
        });
  }

  private void checkTypes(String id, Mapping file, Map<String, String> owners) {
    for (Object type : table.file(id).list(FamilyTable.TYPES)) {
      String other = owners.put((String) type, id);
      if (other != null) {
        problems.error(
            place(file, FamilyTable.TYPES),
            "the type \"" + type + "\" is in data/families/" + other + ".yaml too; keep it in one");
      }
    }
  }

  private boolean hasKnownParents(String id, Mapping file) {
    for (Object parent : table.file(id).list(FamilyTable.LIKE)) {
      if (!table.ids().contains(parent)) {
        problems.error(
            place(file, FamilyTable.LIKE),
            DidYouMean.unknown("family", (String) parent, table.ids()));
        return false;
      }
    }
    if (table.file(id).has(FamilyTable.TYPES) && !table.get(id).isComplete()) {
      problems.error(
          place(file, FamilyTable.LIKE),
          "the family says nothing of its layers; name another that it is like, as in like: decoder");
      return false;
    }
    return true;
  }

  private void checkRules(Family family, Mapping file, Set<String> used) {
    if (!(file.get(FamilyTable.RULES) instanceof Mapping rules)) {
      return;
    }
    for (Entry rule : rules.entries()) {
      if (!used.contains(rule.key())) {
        String nearest = Suggestions.nearest(rule.key(), used);
        problems.error(
            rule.position(),
            "nothing reads the rule \""
                + rule.key()
                + "\"; "
                + (nearest == null
                    ? "use it in another, or remove it"
                    : "did you mean " + nearest + "?"));
      }
      List<String> names = names(family.rules().getOrDefault(rule.key(), "none"));
      for (String name : names) {
        // A config's keys have no hyphens, so such a name can only be a rule.
        if (name.contains("-") && !family.rules().containsKey(name)) {
          problems.error(
              rule.value().position(),
              DidYouMean.unknown("rule", name, new TreeSet<>(family.rules().keySet())));
        }
      }
      if (reaches(family, names, rule.key(), new HashSet<>())) {
        problems.error(
            rule.position(), rule.key() + " depends on itself; write it in the config's keys");
      }
    }
  }

  private static boolean reaches(Family family, List<String> names, String goal, Set<String> seen) {
    for (String name : names) {
      String rule = family.rules().get(name);
      if (name.equals(goal)
          || (rule != null && seen.add(name) && reaches(family, names(rule), goal, seen))) {
        return true;
      }
    }
    return false;
  }

  private static List<String> names(String expression) {
    return Expression.parse(expression).names();
  }

  private static Position place(Mapping file, String key) {
    YamlNode value = file.get(key);
    return (value == null ? file : value).position();
  }
}
