package clusterbook.site.release;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import clusterbook.calculator.json.JsonObject;
import clusterbook.calculator.release.Release;
import clusterbook.site.cli.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Scripts that were written against a release still run, and still find what they read. */
class CommandsTest {
  private static final String EXAMPLES = "clusterbook.site.release.Example#all";

  @TempDir Path scratch;

  @ParameterizedTest
  @MethodSource("clusterbook.calculator.release.Release#all")
  void everyCommandAndFlagRemains(Release release) throws IOException {
    assertEquals(
        List.of(),
        Surface.lost(
            release.lines("commands.txt"),
            Surface.ofCommands(args -> CommandRun.of(args).text(), scratch)));
  }

  @ParameterizedTest
  @CsvSource({"calc, text json csv markdown svg", "embed, html link iframe markdown svg json"})
  void everyFormatRemains(String command, String formats) {
    for (String format : formats.split(" ")) {
      assertFalse(CommandRun.of(command, "inference", "--format", format).text().isEmpty(), format);
    }
  }

  @ParameterizedTest
  @MethodSource(EXAMPLES)
  void aLinksInputsAreKeptAndGiveTheSameKeys(Example example) {
    String json = calc(example, "--format=json");

    assertEquals(
        List.of(),
        example.differences(JsonObject.parse(json), example.recorded().object("inputs").keys()));
    assertEquals(List.of(), without(example.words("keys"), JsonKeys.of(json)), "lost JSON keys");
  }

  @ParameterizedTest
  @MethodSource(EXAMPLES)
  void everyCsvColumnRemains(Example example) throws IOException {
    String batch = Files.writeString(scratch.resolve("batch.csv"), "id,note\na,b\n").toString();

    assertEquals(List.of(), lostColumns(example.text("csv"), calc(example, "--format=csv")));
    assertEquals(
        List.of(),
        lostColumns(example.text("batch"), calc(example, "--format=csv", "--batch", batch)));
  }

  private static String calc(Example example, String... more) {
    return CommandRun.of(
            Example.command("calc", example.text("calculator"), example.text("link"), more))
        .text();
  }

  private static List<String> lostColumns(String header, String csv) {
    return without(
        List.of(header.split(",")),
        Set.copyOf(List.of(csv.lines().findFirst().orElseThrow().split(","))));
  }

  private static List<String> without(List<String> recorded, Set<String> now) {
    List<String> lost = new ArrayList<>(recorded);
    lost.removeAll(now);
    return lost;
  }
}
