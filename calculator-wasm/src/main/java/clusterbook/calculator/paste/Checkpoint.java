package clusterbook.calculator.paste;

import clusterbook.calculator.catalog.ModelShape;
import clusterbook.calculator.catalog.ShapeField;
import clusterbook.calculator.estimate.model.TensorFormats;
import clusterbook.calculator.estimate.model.WeightFormat;
import clusterbook.calculator.json.JsonObject;
import clusterbook.calculator.paste.ModuleSchemes.Share;
import clusterbook.calculator.quantity.Decimal;
import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How a config.json says its weights are stored.
 *
 * @param format empty where the method is not known
 * @param fields the keys of a model's shape that say where the checkpoint departs from its format
 * @param dtype that of a config which states no quantisation, and otherwise empty
 */
record Checkpoint(String format, Map<String, String> fields, String dtype) {
  private static final String EXPERTS = "experts";

  /**
   * Reads a config, with the section of its text model.
   *
   * @param side a file of quantisation settings from beside it, which counts only if it has none
   */
  static Checkpoint of(JsonObject file, JsonObject text, JsonObject side, ModelShape shape) {
    JsonObject settings = side.has("quantization") ? side.object("quantization") : side;
    // ModelOpt also writes a side file where it has quantised only the cache.
    boolean stated =
        settings.has("quant_algo") || (!side.has("quantization") && !side.keys().isEmpty());
    for (JsonObject section : List.of(text, file)) {
      for (String key : List.of("compression_config", "quantization_config")) {
        if (section.has(key)) {
          settings = section.object(key);
          stated = true;
        }
      }
    }
    if (!stated) {
      return unquantised(dtype(file, dtype(text, "")));
    }
    ModuleSchemes modules = new ModuleSchemes(shape, text.flag("enable_moe_block", false));
    QuantizationConfig.read(settings, modules);
    // DeepSeek-V4 states FP8 for the whole, and its experts' format apart.
    if (text.text("expert_dtype", "").equals("fp4")
        && settings.text("quant_method", "").equals("fp8")
        && !settings.has("quant_algo")) {
      modules.assign(EXPERTS, Scheme.of(WeightFormat.MXFP4));
    }
    List<Share> shares = modules.shares();
    Scheme main = commonest(shares);
    return modules.isKnown() && main.format() != WeightFormat.BF16
        ? new Checkpoint(main.format().key(), fields(shares, main, modules.head()), "")
        : new Checkpoint("", Map.of(), "");
  }

  private static String dtype(JsonObject section, String fallback) {
    return section.text("torch_dtype", section.text("dtype", fallback));
  }

  /** Engines load a float32 checkpoint in 16 bits. */
  private static Checkpoint unquantised(String dtype) {
    String format = dtype.equals("float16") ? "fp16" : "bf16";
    return new Checkpoint(format, Map.of(), dtype.equals("float32") ? "fp32" : format);
  }

  /** The scheme that holds the most quantised parameters, or {@link Scheme#NONE}. */
  private static Scheme commonest(List<Share> shares) {
    Scheme most = Scheme.NONE;
    Map<String, Double> held = new LinkedHashMap<>();
    for (Share share : shares) {
      if (share.scheme().format() != WeightFormat.BF16) {
        double sum = held.getOrDefault(name(share.scheme()), 0.0) + share.parameters();
        held.put(name(share.scheme()), sum);
        most = sum > held.getOrDefault(name(most), 0.0) ? share.scheme() : most;
      }
    }
    return most;
  }

  private static String name(Scheme scheme) {
    return scheme.format().key() + " " + Decimal.plain(scheme.bits());
  }

  private static Map<String, String> fields(List<Share> shares, Scheme main, Scheme head) {
    Map<String, String> words = new LinkedHashMap<>();
    for (Share share : shares) {
      if (!words.containsKey(share.group())) {
        words.put(share.group(), word(shares, share.group(), main));
      }
    }
    String own = main.format().key();
    Map<String, String> fields = new LinkedHashMap<>();
    List<String> rules = new ArrayList<>();
    if (main.bits() != main.format().bits()) {
      rules.add(TensorFormats.BITS + "=" + bits(main.bits()));
    }
    String experts = words.remove(EXPERTS);
    String rest = words.isEmpty() ? own : words.values().iterator().next();
    if (experts != null && !rest.equals(own) && allAre(words, rest)) {
      words.clear();
      if (rest.equals("bf16")) {
        fields.put(ShapeField.QUANTIZED_PARTS.key(), EXPERTS);
      } else {
        words.put(TensorFormats.LAYERS, rest);
      }
    }
    words.put(EXPERTS, experts == null ? own : experts);
    for (Map.Entry<String, String> entry : words.entrySet()) {
      if (!entry.getValue().equals(own)) {
        rules.add(entry.getKey() + "=" + entry.getValue());
      }
    }
    if (!head.isSameAs(Scheme.NONE)) {
      rules.add("head=" + word(head, main));
    }
    if (!rules.isEmpty()) {
      fields.put(ModelShape.TENSOR_FORMATS, own + "(" + Words.join(rules, " ") + ")");
    }
    return fields;
  }

  private static boolean allAre(Map<String, String> words, String word) {
    boolean all = true;
    for (String each : words.values()) {
      all &= each.equals(word);
    }
    return all;
  }

  /** A group's format, or its mean bits where those are over 1% from its commonest scheme's. */
  private static String word(List<Share> shares, String group, Scheme main) {
    List<Share> own = new ArrayList<>();
    double parameters = 0;
    double bits = 0;
    for (Share share : shares) {
      if (share.group().equals(group)) {
        own.add(share);
        parameters += share.parameters();
        bits += share.parameters() * share.scheme().bits();
      }
    }
    Scheme usual = commonest(own);
    double mean = bits / parameters;
    return Math.abs(mean / usual.bits() - 1) < 0.01 ? word(usual, main) : bits(mean);
  }

  /** The main format's word stands for the main scheme, whatever its group size. */
  private static String word(Scheme scheme, Scheme main) {
    Scheme meant = scheme.format() == main.format() ? main : Scheme.of(scheme.format());
    return scheme.isSameAs(meant) ? scheme.format().key() : bits(scheme.bits());
  }

  private static String bits(double bits) {
    return Decimal.plain(Math.round(bits * 10_000) / 10_000.0);
  }
}
