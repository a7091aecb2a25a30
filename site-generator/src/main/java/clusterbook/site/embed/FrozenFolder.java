package clusterbook.site.embed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import clusterbook.calculator.json.Json;
import clusterbook.calculator.json.JsonException;
import clusterbook.calculator.json.JsonObject;
import clusterbook.site.problems.Position;
import clusterbook.site.problems.Problems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * The folder of {@code embed --out}. Its list of hashes tells which files are as they were written;
 * no other file is replaced or removed.
 */
public final class FrozenFolder {
  private static final String LIST = "integrity.json";

  private final Path folder;
  private final Problems problems;

  private FrozenFolder(Path folder, Problems problems) {
    this.folder = folder;
    this.problems = problems;
  }

  /**
   * Writes nothing, and reports why, if anything stands in the way. Lessons may rest on any file of
   * an earlier run, so those change only with {@code replace}.
   */
  public static void write(
      Map<String, byte[]> files, Path folder, boolean replace, Problems problems)
      throws IOException {
    FrozenFolder target = new FrozenFolder(folder, problems);
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      target.refuse(folder, "this is a file, not a folder; choose another --out");
    } else {
      target.update(files, replace);
    }
  }

  private void update(Map<String, byte[]> files, boolean replace) throws IOException {
    Set<Path> obstacles = new LinkedHashSet<>();
    Map<String, String> written = readList(obstacles);
    Map<String, byte[]> changed = new LinkedHashMap<>();
    Map<String, String> hashes = new TreeMap<>();
    List<String> replaced = new ArrayList<>();
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      String path = file.getKey();
      String hash = FrozenFiles.hash(file.getValue());
      hashes.put(path, hash);
      if (!holds(path, hash)) {
        changed.put(path, file.getValue());
        boolean ours = holds(path, written.getOrDefault(path, ""));
        if (ours) {
          replaced.add(path);
        }
        addObstacles(path, ours, obstacles);
      }
    }
    for (Path obstacle : obstacles) {
      refuse(
          obstacle,
          "this is in the way, and is not as \"clusterbook embed\" wrote it; move it, or choose"
              + " another --out");
    }
    List<String> stale = new ArrayList<>();
    for (Map.Entry<String, String> old : written.entrySet()) {
      if (!files.containsKey(old.getKey()) && isOwn(old.getKey(), old.getValue())) {
        stale.add(old.getKey());
      }
    }
    replaced.addAll(stale);
    if (!replaced.isEmpty() && !replace) {
      refuse(folder, whatWouldChange(replaced));
    }
    if (!problems.hasErrors()) {
      changed.put(LIST, list(hashes));
      commit(changed);
      for (String path : stale) {
        Files.delete(folder.resolve(path));
      }
    }
  }

  private static String whatWouldChange(List<String> paths) {
    if (paths.stream().anyMatch(path -> path.startsWith(FrozenFiles.FOLDER))) {
      return "this holds other data or an earlier Clusterbook, and lessons that use it would change;"
          + " choose a new --out, or add --replace and paste their snippets anew";
    }
    return "this holds another calculation, whose "
        + String.join(", ", paths)
        + " may be published; choose a new --out, or add --replace";
  }

  /** A card of the calculation before, say. A list that was edited may name anything. */
  private boolean isOwn(String path, String hash) throws IOException {
    return path.matches("[\\w-][\\w.-]*(/[\\w-][\\w.-]*)*")
        && holds(path, hash)
        && folder.resolve(path).toRealPath().equals(folder.toRealPath().resolve(path));
  }

  private Map<String, String> readList(Set<Path> obstacles) throws IOException {
    Path list = folder.resolve(LIST);
    if (!Files.exists(list, NOFOLLOW_LINKS)) {
      return Map.of();
    }
    Map<String, String> hashes = Map.of();
    try {
      if (Files.isRegularFile(list, NOFOLLOW_LINKS)) {
        hashes = JsonObject.parse(new String(Files.readAllBytes(list), UTF_8)).texts();
      }
    } catch (JsonException notOurs) {
      obstacles.add(list);
    }
    if (!hashes.containsKey(FrozenFiles.FOLDER + "catalog.json")) {
      obstacles.add(list);
    }
    return hashes;
  }

  private static byte[] list(Map<String, String> hashes) {
    return hashes.entrySet().stream()
        .map(file -> "  " + Json.write(file.getKey()) + ": " + Json.write(file.getValue()))
        .collect(Collectors.joining(",\n", "{\n", "\n}\n"))
        .getBytes(UTF_8);
  }

  private boolean holds(String path, String hash) throws IOException {
    Path file = folder.resolve(path);
    return Files.isRegularFile(file, NOFOLLOW_LINKS)
        && FrozenFiles.hash(Files.readAllBytes(file)).equals(hash);
  }

  private void addObstacles(String path, boolean ours, Set<Path> obstacles) {
    Path file = folder.resolve(path);
    if (!ours && Files.exists(file, NOFOLLOW_LINKS)) {
      obstacles.add(file);
    }
    for (int end = path.lastIndexOf('/'); end > 0; end = path.lastIndexOf('/', end - 1)) {
      Path above = folder.resolve(path.substring(0, end));
      if (Files.exists(above, NOFOLLOW_LINKS) && !Files.isDirectory(above, NOFOLLOW_LINKS)) {
        obstacles.add(above);
      }
    }
  }

  /** All are drafted before any is moved, so that a full disk leaves the folder as it was. */
  private void commit(Map<String, byte[]> files) throws IOException {
    Map<Path, Path> drafts = new LinkedHashMap<>();
    try {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        Path target = folder.resolve(file.getKey());
        Path draft = target.resolveSibling(".clusterbook-" + UUID.randomUUID());
        Files.createDirectories(target.toAbsolutePath().getParent());
        drafts.put(draft, target);
        Files.write(draft, file.getValue());
      }
      for (Map.Entry<Path, Path> draft : drafts.entrySet()) {
        Files.move(draft.getKey(), draft.getValue(), StandardCopyOption.ATOMIC_MOVE);
      }
    } finally {
      for (Path draft : drafts.keySet()) {
        Files.deleteIfExists(draft);
      }
    }
  }

  private void refuse(Path place, String message) {
    problems.error(Position.wholeFile(place.toString()), message);
  }
}
