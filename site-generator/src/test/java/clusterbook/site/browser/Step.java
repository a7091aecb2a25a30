package clusterbook.site.browser;

import clusterbook.calculator.calculators.Calculator;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.text.Language;
import clusterbook.site.data.Preset;
import clusterbook.site.data.SiteData;
import clusterbook.site.estimates.Handbook;
import clusterbook.site.problems.Problems;
import clusterbook.site.source.SiteFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * One thing that a reader does in a form.
 *
 * @param name the control, or the preset's message
 * @param text with a point as its decimal mark; a preset's inputs are in {@code inputs}
 */
record Step(Kind kind, String name, String text, Map<String, String> inputs) {
  enum Kind {
    TYPE,
    PICK,
    PASTE,
    RESET,
    PRESET
  }

  static final String AWQ_CONFIG =
      """
      {"model_type": "qwen2", "num_hidden_layers": 80, "hidden_size": 8192, "vocab_size": 152064,
       "num_attention_heads": 64, "num_key_value_heads": 8, "intermediate_size": 29696,
       "quantization_config": {"quant_method": "awq", "bits": 4, "group_size": 128}}
      """;

  private static final List<String> CONFIGS =
      List.of(
          AWQ_CONFIG,
          AWQ_CONFIG.replace("awq", "unheard-of"),
          """
      {"model_type": "mixtral", "num_hidden_layers": 8, "hidden_size": 1024, "vocab_size": 32000,
       "num_attention_heads": 16, "num_key_value_heads": 4, "intermediate_size": 2048,
       "num_local_experts": 8, "num_experts_per_tok": 2, "torch_dtype": "float16"}
      """,
          "{\"model_type\": ");

  private static final List<String> MISTAKES = List.of("many", "-1", "1e6", "");

  private static final List<Preset> PRESETS =
      SiteData.load(SiteFiles.of(Handbook.ROOT), new Problems()).presets();

  static Step type(String name, String text) {
    return new Step(Kind.TYPE, name, text, Map.of());
  }

  static Step pick(String name, String value) {
    return new Step(Kind.PICK, name, value, Map.of());
  }

  static Step paste(String name, String text) {
    return new Step(Kind.PASTE, name, text, Map.of());
  }

  static Step reset(String name) {
    return new Step(Kind.RESET, name, "", Map.of());
  }

  static Step preset(String calculator, String id) {
    return of(
        PRESETS.stream()
            .filter(each -> each.key().equals("preset." + calculator + "." + id))
            .findFirst()
            .orElseThrow());
  }

  /** What a reader of a language types for it. */
  String textIn(Language language) {
    return kind == Kind.TYPE ? text.replace('.', language.notation().decimalMark()) : text;
  }

  /** A step among the controls that a form with these choices has. Most change a main input. */
  static Step random(Calculator calculator, Map<String, String> chosen, Random random) {
    List<Preset> presets =
        PRESETS.stream()
            .filter(each -> each.calculator().name().equals(calculator.name()))
            .toList();
    double die = random.nextDouble();
    if (die < 0.1 && !presets.isEmpty()) {
      return of(any(presets, random));
    }
    List<Input> shown =
        calculator.inputsFor(chosen).stream().filter(input -> hasField(input, chosen)).toList();
    List<Input> set = shown.stream().filter(input -> chosen.containsKey(input.name())).toList();
    if (die < 0.2 && !set.isEmpty()) {
      return reset(any(set, random).name());
    }
    List<Input> main = shown.stream().filter(Input::main).toList();
    return change(any(die < 0.7 ? main : shown, random), random);
  }

  /** After a paste the shape has no fields until a reload, so only a chosen field is certain. */
  private static boolean hasField(Input input, Map<String, String> chosen) {
    return switch (input.group()) {
      case SHAPE -> input.name().equals("layers") && chosen.containsKey("layers");
      case SETUP -> input.name().matches("[abc]-(gpu|gpus|system|model)");
      default -> true;
    };
  }

  private static Step change(Input input, Random random) {
    if (input.type() == Input.Type.MODEL && random.nextBoolean()) {
      return random.nextInt(3) == 0
          ? pick("model", "custom")
          : paste("model.config", any(CONFIGS, random));
    }
    if (input.type() == Input.Type.TEXT) {
      return paste(input.name(), any(input.examples(), random));
    }
    List<String> values =
        new ArrayList<>(
            input.items() == null ? input.choices() : Handbook.CATALOG.offered(input.items()));
    values.addAll(input.examples());
    if (!input.isTyped()) {
      return pick(input.name(), any(values, random));
    }
    double die = random.nextDouble();
    return type(
        input.name(),
        die < 0.05 || values.isEmpty()
            ? any(MISTAKES, random)
            : die < 0.2 ? "4" : any(values, random));
  }

  private static Step of(Preset preset) {
    return new Step(Kind.PRESET, preset.key(), "", preset.inputs());
  }

  private static <T> T any(List<T> values, Random random) {
    return values.get(random.nextInt(values.size()));
  }
}
