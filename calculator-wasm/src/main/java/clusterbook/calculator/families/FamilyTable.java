package clusterbook.calculator.families;

import clusterbook.calculator.json.Json;
import clusterbook.calculator.json.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Internal: the families by id, as the generator compiles them from {@code data/families/}. */
public final class FamilyTable {
  /** The keys of a family's file. */
  public static final String TYPES = "types";

  public static final String LIKE = "like";
  public static final String RULES = "rules";
  public static final String DEFAULTS = "defaults";
  public static final String NESTED_DEFAULTS = "nested-defaults";

  private final Map<String, @Nullable Object> files = new LinkedHashMap<>();

  /** From tables of files by id. A later file replaces one of its id, and takes over its types. */
  public FamilyTable(JsonObject... tables) {
    for (JsonObject table : tables) {
      for (String id : table.keys()) {
        files.remove(id);
        files.put(id, table.get(id));
      }
    }
  }

  /** The table as one line of JSON. */
  public String json() {
    return Json.write(files);
  }

  public List<String> ids() {
    return new ArrayList<>(files.keySet());
  }

  /** The file of a family, without what it takes over; empty for an unknown id. */
  public JsonObject file(String id) {
    return JsonObject.of(files.get(id));
  }

  public @Nullable Family ofType(String modelType) {
    String found = null;
    for (String id : files.keySet()) {
      found = file(id).list(TYPES).contains(modelType) ? id : found;
    }
    return found == null ? null : get(found);
  }

  public Family get(String id) {
    Family family = new Family(new HashMap<>(), new HashMap<>(), new HashMap<>());
    gather(id, family, new ArrayList<>());
    return family;
  }

  /** Each ancestor counts once, so that a shared one does not undo what came after it. */
  private void gather(String id, Family family, List<String> seen) {
    if (seen.contains(id)) {
      return;
    }
    seen.add(id);
    JsonObject file = file(id);
    for (Object parent : file.list(LIKE)) {
      gather((String) parent, family, seen);
    }
    family.rules().putAll(file.object(RULES).texts());
    family.defaults().putAll(file.object(DEFAULTS).texts());
    family.nestedDefaults().putAll(file.object(NESTED_DEFAULTS).texts());
  }
}
