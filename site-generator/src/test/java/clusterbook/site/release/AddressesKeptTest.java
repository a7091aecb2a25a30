package clusterbook.site.release;

import static org.junit.jupiter.api.Assertions.assertEquals;

import clusterbook.calculator.release.Release;
import clusterbook.site.benchmark.HandbookCopy;
import clusterbook.site.cli.CommandRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AddressesKeptTest {
  @Test
  void everyReleasedAddressAndAnchorOfTheHandbookRemains(@TempDir Path folder) throws IOException {
    Path site = HandbookCopy.in(folder);
    CommandRun.of("build", site.toString()).text();
    Map<String, Set<String>> now = Surface.ofSite(site.resolve("public"));

    for (Release release : Release.all()) {
      assertEquals(List.of(), Surface.lost(release.lines("pages.txt"), now));
    }
  }
}
