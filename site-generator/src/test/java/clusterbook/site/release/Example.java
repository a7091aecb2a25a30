package clusterbook.site.release;

import static java.nio.charset.StandardCharsets.UTF_8;

import clusterbook.calculator.json.JsonObject;
import clusterbook.calculator.release.Release;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One calculation as a release shared and answered it: a line of {@code examples.jsonl}. */
public record Example(String name, JsonObject recorded) {
  /** The address of the site in every recorded link and snippet. */
  public static final String SITE = "https://example.org/";

  public static List<Example> all() throws IOException {
    List<Example> all = new ArrayList<>();
    for (Release release : Release.all()) {
      all.addAll(of(release));
    }
    return all;
  }

  public static List<Example> of(Release release) throws IOException {
    List<Example> examples = new ArrayList<>();
    for (String line : release.lines("examples.jsonl")) {
      examples.add(
          new Example(
              release + "/examples.jsonl:" + (examples.size() + 1), JsonObject.parse(line)));
    }
    return examples;
  }

  public String text(String key) {
    return recorded.text(key, "");
  }

  List<String> words(String key) {
    return recorded.list(key).stream().map(String.class::cast).toList();
  }

  /** The parameters of an address. */
  public static Map<String, String> query(String address) {
    Map<String, String> query = new LinkedHashMap<>();
    for (String pair : address.substring(address.indexOf('?') + 1).split("&")) {
      String[] parts = pair.split("=", 2);
      query.put(parts[0], URLDecoder.decode(parts[1], UTF_8));
    }
    return query;
  }

  /** The arguments of a command that is given every input of a link. */
  static String[] command(String command, String calculator, String link, String... more) {
    Stream<String> flags =
        query(link).entrySet().stream().map(each -> "--" + each.getKey() + "=" + each.getValue());
    return Stream.of(Stream.of(command, calculator), flags, Stream.of(more))
        .flatMap(part -> part)
        .toArray(String[]::new);
  }

  /** How a result departs from the inputs of these names, and from the exact figures. */
  public List<String> differences(JsonObject result, Iterable<String> names) {
    List<String> differences = new ArrayList<>();
    for (String input : names) {
      String was = recorded.object("inputs").text(input, "");
      String now = result.object("inputs").text(input, "");
      if (!was.isEmpty() && !was.equals(now)) {
        differences.add(this + ": input " + input + " was " + was + ", is " + now);
      }
    }
    for (String figure : recorded.object("exact").keys()) {
      double was = recorded.object("exact").number(figure, Double.NaN);
      double now = result.object("figures").object(figure).number("value", Double.NaN);
      if (!(Math.abs(now - was) <= 1e-12 * was)) {
        differences.add(this + ": figure " + figure + " was " + was + ", is " + now);
      }
    }
    return differences;
  }

  @Override
  public String toString() {
    return name + " " + text("calculator");
  }
}
