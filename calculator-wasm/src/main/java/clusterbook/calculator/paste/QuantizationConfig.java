package clusterbook.calculator.paste;

import clusterbook.calculator.json.JsonObject;
import clusterbook.calculator.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads which modules a quantisation config quantises, and how. */
final class QuantizationConfig {
  /** Each method has its own key for the modules that it leaves alone. */
  private static final List<String> SPARED =
      Words.split(
          "ignore ignored_layers exclude_modules modules_to_not_convert llm_int8_skip_modules",
          ' ');

  private QuantizationConfig() {}

  static void read(JsonObject settings, ModuleSchemes modules) {
    JsonObject listed = settings.object("quantized_layers");
    JsonObject groups = settings.object("config_groups");
    if (!listed.keys().isEmpty()) {
      for (String module : listed.keys()) {
        modules.assign(module, Scheme.ofAlgorithm(listed.object(module)));
      }
    } else if (!groups.keys().isEmpty()) {
      assignGroups(groups, modules);
    } else if (settings.has("quant_algo")) {
      modules.assignAll(Scheme.ofAlgorithm(settings));
    } else {
      Scheme scheme = Scheme.ofMethod(method(settings), settings);
      modules.assignAll(scheme);
      if (settings.flag("lm_head", false)) {
        modules.assign("lm_head", scheme);
      }
      assignDynamic(settings, modules);
    }
    for (String key : SPARED) {
      for (Object entry : settings.list(key)) {
        if (entry instanceof String module) {
          modules.assign(module, Scheme.NONE);
        }
      }
    }
  }

  /** The side files of AutoAWQ and AutoGPTQ do not name their method. */
  private static String method(JsonObject settings) {
    String unnamed = settings.has("desc_act") ? "gptq" : "";
    return Words.lower(settings.text("quant_method", settings.has("w_bit") ? "awq" : unnamed));
  }

  /** In compressed-tensors, a module's name outranks its class, {@code Linear}. */
  private static void assignGroups(JsonObject groups, ModuleSchemes modules) {
    for (String key : groups.keys()) {
      JsonObject group = groups.object(key);
      if (group.list("targets").isEmpty() || group.list("targets").contains("Linear")) {
        modules.assignAll(scheme(group));
      }
    }
    for (String key : groups.keys()) {
      for (Object target : groups.object(key).list("targets")) {
        if (target instanceof String module) {
          modules.assign(module, scheme(groups.object(key)));
        }
      }
    }
  }

  private static @Nullable Scheme scheme(JsonObject group) {
    return Scheme.ofGroup(group.object("weights"));
  }

  /** GPTQModel's patterns: the first that matches spares a module, or gives it other settings. */
  private static void assignDynamic(JsonObject settings, ModuleSchemes modules) {
    JsonObject dynamic = settings.object("dynamic");
    List<String> patterns = dynamic.keys();
    for (int i = patterns.size() - 1; i >= 0; i--) {
      String pattern = patterns.get(i);
      JsonObject own = dynamic.object(pattern);
      if (pattern.startsWith("-:")) {
        modules.assign("re:" + pattern.substring(2), Scheme.NONE);
      } else if (own.has("bits") || own.has("group_size")) {
        modules.assign(
            "re:" + pattern.substring(pattern.startsWith("+:") ? 2 : 0),
            Scheme.integer(
                own.number("bits", settings.number("bits", 0)),
                own.number("group_size", settings.number("group_size", 0)),
                true));
      }
    }
  }
}
