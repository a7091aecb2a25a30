package clusterbook.calculator.release;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What {@code bin/record-release} recorded of one release: a folder of {@code releases/}. */
public record Release(Path folder) {
  private static final Path RELEASES =
      Path.of(System.getProperty("clusterbook.root", "."), "releases");

  public static List<Release> all() throws IOException {
    try (Stream<Path> folders = Files.list(RELEASES)) {
      return folders.filter(Files::isDirectory).sorted().map(Release::new).toList();
    }
  }

  public List<String> lines(String file) throws IOException {
    List<String> lines = Files.readAllLines(folder.resolve(file));
    assertFalse(lines.isEmpty(), file + " is empty");
    return lines;
  }

  @Override
  public String toString() {
    return folder.getFileName().toString();
  }
}
