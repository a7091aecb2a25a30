package clusterbook.calculator.estimate.model;

import clusterbook.calculator.catalog.ModelShape;
import clusterbook.calculator.catalog.ShapeField;
import clusterbook.calculator.layers.Role;
import clusterbook.calculator.quantity.Decimal;
import clusterbook.calculator.text.Words;
import java.util.List;

/**
 * The types that llama.cpp's quantiser gives the tensors of a GGUF file, after its {@code
 * llama-quant.cpp}. A mix is its usual type and then its exceptions, such as {@code q4_k, down q6_k
 * more}: a tensor, its type, and the layers or models where that holds, if not in all. They are
 * text because the same rules as code are too large for the browser's download.
 */
final class GgufMix implements TensorBits {
  static final int LONG_BLOCK = 256;
  private static final int SHORT_BLOCK = 32;

  /** Each type, the bytes of 256 of its weights, and those of the type that it falls back to. */
  private static final List<String> TYPES =
      Words.split(
          "q8_0 272 272 q5_0 176 176 q4_1 160 160 q4_0 144 144 iq4_nl 144 144 mxfp4 136 136"
              + " q6_k 210 272 q5_k 176 192 q4_k 144 176 q3_k 110 144 q2_k 84 144"
              + " iq4_xs 136 144 iq3_s 110 144 iq3_xxs 98 144 iq2_s 82 144 iq2_xs 74 144"
              + " iq2_xxs 66 144 iq1_m 56 144 iq1_s 50 144",
          ' ');

  /** llama.cpp takes a model of so many layers with grouped attention for a "70B". */
  private static final int LAYERS_OF_70B = 80;

  private final WeightFormat format;
  private final ModelShape shape;

  GgufMix(WeightFormat format, ModelShape shape) {
    this.format = format;
    this.shape = shape;
  }

  /**
   * The bits of a weight in rows of this length. Rows that blocks of 256 do not fill fall back to a
   * wider type with blocks of 32, and failing that to FP16.
   */
  static double bits(String type, double columns) {
    int at = TYPES.indexOf(type) + (columns % LONG_BLOCK == 0 ? 1 : 2);
    return columns % SHORT_BLOCK == 0 ? Decimal.parse(TYPES.get(at), 8) / LONG_BLOCK : 16;
  }

  @Override
  public double of(Role role, double columns) {
    String tensor = role.ggufName();
    if (tensor.equals("f32")) {
      return 32;
    }
    if (role == Role.HEAD && columns % LONG_BLOCK != 0) {
      return bits("q8_0", columns);
    }
    List<String> rules = Words.split(format.mix(), ',');
    boolean mxfp4 = format == WeightFormat.MXFP4_MOE;
    String usual = mxfp4 ? "q8_0" : rules.get(0);
    // The output table is Q6_K unless the mix is wider, or says otherwise.
    double bits = bits(role == Role.HEAD && !usual.equals("q8_0") ? "q6_k" : usual, role, columns);
    for (String rule : rules) {
      List<String> words = Words.split(rule + " all all", ' ');
      if (words.get(0).equals(tensor)) {
        double share = share(words.get(2), role) * share(words.get(3), role);
        bits += share * (bits(words.get(1), role, columns) - bits);
      }
    }
    // Experts that are published in MXFP4 are left so wherever the mix's own type is wider.
    boolean kept = role.isRouted() && (mxfp4 || Weights.hasMxfp4Experts(shape));
    return kept ? Math.min(bits, bits("mxfp4", columns)) : bits;
  }

  /** A 70B model's values are so small a part of it that they get Q5_K for Q3_K or Q4_K. */
  private double bits(String type, Role role, double columns) {
    boolean widened =
        role == Role.VALUE
            && shape.number(ShapeField.ATTENTION_LAYERS) == LAYERS_OF_70B
            && queriesPerValue() > 1
            && format.bits() >= WeightFormat.Q2_K.bits()
            && (type.equals("q3_k") || type.equals("q4_k"));
    return bits(widened ? "q5_k" : type, columns);
  }

  /** The share of a tensor's layers that a word of a rule picks. A number is the first so many. */
  private double share(String word, Role role) {
    double layers =
        shape.number(role == Role.VALUE ? ShapeField.ATTENTION_LAYERS : ShapeField.LAYERS);
    double between = Math.floor(7 * layers / 8) - Math.floor(layers / 8);
    double experts = shape.number(ShapeField.EXPERTS);
    if (word.equals("more")) {
      // The first and last eighths, and every third layer between them.
      return (layers - between + Math.floor(between / 3)) / layers;
    } else if (word.equals("middle")) {
      return between / layers;
    } else if (word.startsWith("1/")) {
      return Math.floor(layers / Decimal.parse(word.substring(2), 1)) / layers;
    } else if (word.equals("grouped")) {
      return queriesPerValue() >= 4 ? 1 : 0;
    } else if (word.equals("experts")) {
      return experts >= 4 ? 1 : 0;
    } else if (word.equals("8-experts")) {
      return experts == 8 ? 1 : 0;
    }
    return word.equals("all") ? 1 : Math.min(1, Decimal.parse(word, 1) / layers);
  }

  private double queriesPerValue() {
    return shape.number(ShapeField.HEADS) / shape.number(ShapeField.KV_HEADS);
  }
}
