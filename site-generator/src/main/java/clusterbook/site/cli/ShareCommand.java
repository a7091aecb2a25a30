package clusterbook.site.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import clusterbook.calculator.calculators.Calculator;
import clusterbook.calculator.catalog.Catalog;
import clusterbook.calculator.inputs.InputException;
import clusterbook.calculator.json.Json;
import clusterbook.calculator.share.Addresses;
import clusterbook.calculator.share.Appearance;
import clusterbook.calculator.share.Calculation;
import clusterbook.calculator.share.Share;
import clusterbook.calculator.text.Language;
import clusterbook.calculator.text.Notation;
import clusterbook.calculator.view.Selection;
import clusterbook.site.build.EmbedFiles;
import clusterbook.site.data.DidYouMean;
import clusterbook.site.embed.CardPng;
import clusterbook.site.embed.FrozenFiles;
import clusterbook.site.embed.FrozenFolder;
import clusterbook.site.pages.SiteConfig;
import clusterbook.site.pages.Urls;
import clusterbook.site.problems.Position;
import clusterbook.site.problems.Problems;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;

/** {@code clusterbook embed NAME}. */
final class ShareCommand implements Callable<Integer> {
  private static final List<String> FORMATS =
      List.of("html", "link", "iframe", "markdown", "svg", "png", "json");
  private static final Map<String, String> FILE_NAMES =
      Map.of(
          "html", "snippet.html",
          "link", "link.txt",
          "iframe", "iframe.html",
          "markdown", "result.md",
          "svg", "card.svg");

  private final Calculator calculator;
  private final EmbedCommand options;
  private final Console console;
  private final CommandSpec spec = CommandSpec.wrapWithoutInspection(this);
  private final InputFlags flags;

  private ShareCommand(Calculator calculator, EmbedCommand options, Console console) {
    this.calculator = calculator;
    this.options = options;
    this.console = console;
    this.flags = new InputFlags(calculator, spec);
  }

  static CommandLine create(Calculator calculator, EmbedCommand options, Console console) {
    return new CommandLine(new ShareCommand(calculator, options, console).spec);
  }

  @Override
  public Integer call() throws IOException {
    options.checkCalculatorComesFirst();
    if (options.help) {
      return options.printUsage();
    }
    Language language = options.site.language();
    SiteConfig config = options.site.config(language.code());
    List<String> faults = new ArrayList<>(flags.strayArguments());
    Appearance appearance = appearance(faults);
    String base = baseUrl(config, faults);
    Calculation calculation = calculate(language, faults);
    if (calculation.withholdsText()) {
      console.warning("the pasted text is left out, so the link and the embeds show an example");
    }
    Path out = options.out;
    if (base.isEmpty() && !options.format.equals("png")) {
      console.warning(
          out == null
              ? "without --base-url, the addresses work only on the site's own host"
              : "without --base-url, the addresses work only from a page in " + out);
    }
    String root = !base.isEmpty() ? base : out == null ? "/" : "./";
    String pages = out == null ? config.calculatorsFrom("", language.code()) : "";
    Addresses addresses =
        new Addresses(root + FrozenFiles.FOLDER, pages.isEmpty() ? "" : root + pages);
    Share share = new Share(calculation, appearance, language, addresses);
    Map<String, String> texts = share.texts();
    if (out != null) {
      freeze(share, texts, config, out);
    }
    print(share, texts);
    return ExitCode.OK;
  }

  private Appearance appearance(List<String> faults) {
    Selection selection = new Selection(calculator, List.of());
    check("format", options.format, "format", FORMATS, faults);
    if (!options.theme.isEmpty()) {
      check("theme", options.theme, "theme", Appearance.THEMES, faults);
    }
    if (options.replace && options.out == null) {
      faults.add("--replace: it goes with --out");
    }
    List<String> lock = names(options.lock);
    List<String> show = names(options.show);
    lock.forEach(name -> check("lock", name, "input", selection.lockable(), faults));
    show.forEach(name -> check("show", name, "name", selection.showable(), faults));
    return new Appearance(lock, show, options.theme);
  }

  private static List<String> names(List<String> lists) {
    return lists.stream()
        .flatMap(list -> Arrays.stream(list.split("[\\s,]+")))
        .filter(name -> !name.isEmpty())
        .distinct()
        .toList();
  }

  private static void check(
      String flag, String value, String noun, List<String> known, List<String> faults) {
    if (!known.contains(value)) {
      faults.add("--" + flag + ": " + DidYouMean.unknown(noun, value, known));
    }
  }

  /** A frozen folder is published apart from the site, so it does not take the site's address. */
  private String baseUrl(SiteConfig config, List<String> faults) {
    String flag = options.baseUrl;
    if (flag == null) {
      return options.out == null ? config.baseUrl() : "";
    }
    Problems problems = new Problems();
    String url = Urls.base(flag, Position.wholeFile("--base-url"), problems);
    problems.all().forEach(problem -> faults.add("--base-url: " + problem.message()));
    return url;
  }

  /** Ends the command if the inputs have faults, or the other flags had. */
  private Calculation calculate(Language language, List<String> faults) {
    Catalog catalog = options.site.catalog(console);
    Map<String, String> given = flags.given(new FlagFiles(console.in()));
    try {
      Calculation calculation =
          new Calculation(
              calculator, given, calculator.run(given, catalog, Notation.FLAG), catalog);
      if (faults.isEmpty()) {
        return calculation;
      }
    } catch (InputException refused) {
      faults.addAll(InputFlags.messages(refused, language));
    }
    throw new CommandFailure(faults);
  }

  /** Writes the folder, and puts its pinned snippet among the texts. */
  private void freeze(Share share, Map<String, String> texts, SiteConfig config, Path out)
      throws IOException {
    Problems problems = new Problems();
    FrozenFiles frozen = new FrozenFiles(EmbedFiles.of(options.site.files(), config, problems));
    if (problems.hasErrors()) {
      throw new CommandFailure(problems);
    }
    texts.put("html", frozen.snippet(share));
    Map<String, byte[]> files = frozen.files();
    FILE_NAMES.forEach((format, name) -> files.put(name, bytes(texts.get(format))));
    Addresses beside = new Addresses("./" + FrozenFiles.FOLDER, "");
    Share local = new Share(share.calculation(), share.appearance(), share.language(), beside);
    files.put("index.html", bytes(frozen.page(local)));
    try {
      files.put("card.png", CardPng.of(share.card()));
    } catch (CardPng.NoFontException missing) {
      console.warning("card.png is left out: " + missing.getMessage());
    }
    FrozenFolder.write(files, out, options.replace, problems);
    if (problems.hasErrors()) {
      throw new CommandFailure(problems);
    }
    console.err().println("Wrote " + (files.size() + 1) + " files in " + out + ".");
  }

  private void print(Share share, Map<String, String> texts) throws IOException {
    try {
      console
          .out()
          .write(
              switch (options.format) {
                case "png" -> CardPng.of(share.card());
                case "json" -> bytes(Json.write(texts));
                default -> bytes(texts.get(options.format));
              });
    } catch (CardPng.NoFontException missing) {
      throw new CommandFailure("--format png: " + missing.getMessage());
    }
  }

  private static byte[] bytes(@Nullable String text) {
    return (Objects.requireNonNull(text) + "\n").getBytes(UTF_8);
  }
}
