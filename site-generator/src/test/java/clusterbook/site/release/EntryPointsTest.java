package clusterbook.site.release;

import static org.junit.jupiter.api.Assertions.assertEquals;

import clusterbook.calculator.release.Release;
import clusterbook.calculator.release.Signatures;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EntryPointsTest {
  @ParameterizedTest
  @MethodSource("clusterbook.calculator.release.Release#all")
  void everyReleasedMemberOfMainAndBuildRemains(Release release) throws IOException {
    assertEquals(
        List.of(),
        Signatures.broken(
            release.lines("generator-api.txt"),
            new ClassFileImporter()
                .importPackages("clusterbook.site.cli", "clusterbook.site.build")));
  }
}
