package clusterbook.site.release;

import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;

import clusterbook.calculator.release.Signatures;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;

/**
 * Writes a folder of {@code releases/} from a release's own jar. {@code bin/record-release} runs
 * it.
 */
class Recorder {
  private final Path jar = Path.of(System.getProperty("release.jar"));
  private final Path folder = Path.of(System.getProperty("release.folder"));

  @Test
  void signatures() throws IOException {
    try (JarFile file = new JarFile(jar.toFile())) {
      JavaClasses classes =
          new ClassFileImporter()
              .withImportOption(location -> location.contains("!/clusterbook/"))
              .importJar(file);
      Files.write(
          folder.resolve("core-api.txt"),
          Signatures.of(classes.that(nameMatching("clusterbook\\.calculator\\..*"))));
      Files.write(
          folder.resolve("generator-api.txt"),
          Signatures.of(classes.that(nameMatching(".*\\.(cli\\.Main|build\\.Build)(\\$.*)?"))));
    }
  }
}
