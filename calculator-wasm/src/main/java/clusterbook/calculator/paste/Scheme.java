package clusterbook.calculator.paste;

import clusterbook.calculator.estimate.model.WeightFormat;
import clusterbook.calculator.json.JsonObject;
import clusterbook.calculator.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * How one module is quantised. Each reader gives null for settings that are not known.
 *
 * @param bits those of a weight, with its share of scales and zero points
 */
record Scheme(WeightFormat format, double bits) {
  static final Scheme NONE = of(WeightFormat.BF16);
  private static final int SCALE_BITS = 16;
  private static final int USUAL_GROUP = 128;

  static Scheme of(WeightFormat format) {
    return new Scheme(format, format.bits());
  }

  /** By a {@code quant_method} of Transformers. */
  static @Nullable Scheme ofMethod(String method, JsonObject settings) {
    double bits = settings.number("bits", settings.number("w_bit", 0));
    double group = settings.number("group_size", settings.number("q_group_size", USUAL_GROUP));
    return switch (method) {
      case "fp8", "fbgemm_fp8" -> of(WeightFormat.FP8);
      case "mxfp8" -> floating(8, 32);
      case "mxfp4" -> of(WeightFormat.MXFP4);
      case "nvfp4" -> of(WeightFormat.FP4);
      case "awq" -> integer(bits, group, settings.flag("zero_point", true));
      // GPTQ stores zero points for symmetric weights too.
      case "gptq" -> integer(bits, group, true);
      case "bitsandbytes" -> bitsAndBytes(settings);
      default -> null;
    };
  }

  /** By a {@code quant_algo} of NVIDIA's ModelOpt, such as {@code W4A16_NVFP4}. */
  static @Nullable Scheme ofAlgorithm(JsonObject settings) {
    String algorithm = Words.lower(settings.text("quant_algo", ""));
    if (algorithm.contains("fp4")) {
      return algorithm.contains("mxfp4")
          ? of(WeightFormat.MXFP4)
          : floating(4, settings.number("group_size", 16));
    }
    if (algorithm.startsWith("w4a") || algorithm.startsWith("int4")) {
      return integer(
          4, settings.number("group_size", USUAL_GROUP), settings.flag("has_zero_point", false));
    }
    if (algorithm.contains("fp8")) {
      return floating(8, algorithm.contains("mxfp8") ? 32 : 0);
    }
    return algorithm.startsWith("w8a") || algorithm.startsWith("int8")
        ? of(WeightFormat.INT8)
        : null;
  }

  /** By the {@code weights} of a group of compressed-tensors. */
  static @Nullable Scheme ofGroup(JsonObject weights) {
    double bits = weights.number("num_bits", 0);
    double group = weights.number("group_size", 0);
    return weights.text("type", "").equals("float")
        ? floating(bits, group)
        : integer(bits, group, !weights.flag("symmetric", true));
  }

  /** Without double quantisation, 64 weights share a 32-bit scale. */
  private static Scheme bitsAndBytes(JsonObject settings) {
    if (!settings.flag("load_in_4bit", false)) {
      return of(WeightFormat.INT8);
    }
    return settings.flag("bnb_4bit_use_double_quant", false)
        ? of(WeightFormat.NF4)
        : new Scheme(WeightFormat.NF4, 4 + 32.0 / 64);
  }

  /** A group of 0 or -1 is a whole row, whose one scale is too small to count. */
  static @Nullable Scheme integer(double bits, double group, boolean zeroPoints) {
    if (bits != 4 && bits != 8) {
      return null;
    }
    double scales = group >= 1 ? (SCALE_BITS + (zeroPoints ? bits : 0)) / group : 0;
    return new Scheme(bits == 4 ? WeightFormat.INT4 : WeightFormat.INT8, bits + scales);
  }

  /** A group has an 8-bit scale. Groups of 32 make FP4 the MX kind. */
  private static @Nullable Scheme floating(double bits, double group) {
    if (bits == 4) {
      return group == 32
          ? of(WeightFormat.MXFP4)
          : new Scheme(WeightFormat.FP4, 4 + 8 / (group >= 1 ? group : 16));
    }
    return bits == 8 ? new Scheme(WeightFormat.FP8, 8 + (group >= 1 ? 8 / group : 0)) : null;
  }

  boolean isSameAs(Scheme other) {
    return format == other.format && bits == other.bits;
  }
}
