package clusterbook.calculator.release;

import static org.junit.jupiter.api.Assertions.assertEquals;

import clusterbook.calculator.quantity.Quantity;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SignaturesTest {
  @ParameterizedTest
  @MethodSource("clusterbook.calculator.release.Release#all")
  void everyReleasedMemberOfTheCoreRemains(Release release) throws IOException {
    List<String> broken =
        Signatures.broken(
            release.lines("core-api.txt"),
            new ClassFileImporter().importPackages("clusterbook.calculator"));

    assertEquals(
        0,
        broken.size(),
        "Keep each of these, as a @Deprecated forward if it is superseded:\n"
            + String.join("\n", broken)
            + "\n");
  }

  @Test
  void aRemovedOrChangedMemberIsReportedAndAnAddedOneIsNot() {
    String quantity = Quantity.class.getName();
    List<String> recorded =
        List.of(
            "clusterbook.calculator.Gone",
            "  new()",
            quantity,
            "  double value()",
            "  float value()",
            "  static double value()");

    assertEquals(
        List.of(
            "clusterbook.calculator.Gone",
            quantity + ": float value()",
            quantity + ": static double value()"),
        Signatures.broken(recorded, new ClassFileImporter().importClasses(Quantity.class)));
  }
}
