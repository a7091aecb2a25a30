package clusterbook.site.embed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clusterbook.site.problems.Problems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FrozenFolderTest {
  private static final String CATALOG = "embed/v1/catalog.json";

  @TempDir private Path folder;

  @Test
  void aSecondRunReplacesItsOwnFilesAndLeavesOthers() throws IOException {
    Files.writeString(folder.resolve("notes.txt"), "mine");
    write(false, CATALOG, "data", "snippet.html", "one", "card.png", "old", "card.svg", "old");
    Files.writeString(folder.resolve("card.svg"), "retouched");

    assertEquals("", write(true, CATALOG, "data", "snippet.html", "two"));

    assertEquals("two", read("snippet.html"));
    assertFalse(Files.exists(folder.resolve("card.png")));
    assertEquals("retouched", read("card.svg"));
    assertEquals("mine", read("notes.txt"));
  }

  @Test
  void anotherCalculationReplacesAPublishedCardOnlyWhenAsked() throws IOException {
    write(false, CATALOG, "data", "card.svg", "inference", "card.png", "inference");
    assertEquals(
        "", write(false, CATALOG, "data", "card.svg", "inference", "card.png", "inference"));
    String problem = write(false, CATALOG, "data", "card.svg", "cost");
    assertTrue(problem.contains("card.svg, card.png") && problem.contains("--replace"), problem);
    assertEquals("inference inference", read("card.svg") + " " + read("card.png"));
  }

  @Test
  void frozenDataChangesOnlyWhenAsked() throws IOException {
    write(false, CATALOG, "old", "snippet.html", "one");
    assertTrue(write(false, CATALOG, "new", "snippet.html", "two").contains("--replace"));
    assertEquals("old one", read(CATALOG) + " " + read("snippet.html"));
    assertEquals("", write(true, CATALOG, "new", "snippet.html", "two"));
    assertEquals("new", read(CATALOG));
  }

  @Test
  void anotherPersonsFileIsNeverReplaced() throws IOException {
    for (String name : new String[] {"index.html", "integrity.json", "embed"}) {
      Files.writeString(folder.resolve(name), "mine");
      String problem = write(true, CATALOG, "data", "index.html", "page");
      assertTrue(problem.contains(name + ": error: this is in the way"), problem);
      assertEquals("mine", read(name));
      assertEquals(1, folder.toFile().list().length);
      Files.delete(folder.resolve(name));
    }
  }

  /** Gives the problems. */
  private String write(boolean replace, String... pathsAndTexts) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    for (int i = 0; i < pathsAndTexts.length; i += 2) {
      files.put(pathsAndTexts[i], pathsAndTexts[i + 1].getBytes(UTF_8));
    }
    Problems problems = new Problems();
    FrozenFolder.write(files, folder, replace, problems);
    return problems.all().isEmpty() ? "" : problems.all().toString();
  }

  private String read(String path) throws IOException {
    return Files.readString(folder.resolve(path));
  }
}
