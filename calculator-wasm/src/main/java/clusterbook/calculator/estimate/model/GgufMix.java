package clusterbook.calculator.estimate.model;

import static clusterbook.calculator.estimate.model.GgmlType.IQ2_S;
import static clusterbook.calculator.estimate.model.GgmlType.IQ2_XXS;
import static clusterbook.calculator.estimate.model.GgmlType.IQ3_XXS;
import static clusterbook.calculator.estimate.model.GgmlType.MXFP4;
import static clusterbook.calculator.estimate.model.GgmlType.Q2_K;
import static clusterbook.calculator.estimate.model.GgmlType.Q3_K;
import static clusterbook.calculator.estimate.model.GgmlType.Q4_K;
import static clusterbook.calculator.estimate.model.GgmlType.Q5_K;
import static clusterbook.calculator.estimate.model.GgmlType.Q6_K;
import static clusterbook.calculator.estimate.model.GgmlType.Q8_0;

import clusterbook.calculator.catalog.ModelShape;
import clusterbook.calculator.catalog.ShapeField;
import clusterbook.calculator.layers.Role;

/**
 * The types that llama.cpp's quantiser gives the tensors of a GGUF file, by the rules of its {@code
 * llama-quant.cpp}. IQ mixes are taken to be made with an importance matrix, and the others
 * without.
 */
final class GgufMix implements TensorBits {
  /** llama.cpp takes a model of so many layers with grouped attention for a "70B". */
  private static final int LAYERS_OF_70B = 80;

  private final WeightFormat format;
  private final GgmlType usual;
  private final ModelShape shape;

  GgufMix(WeightFormat format, GgmlType usual, ModelShape shape) {
    this.format = format;
    this.usual = format == WeightFormat.MXFP4_MOE ? Q8_0 : usual;
    this.shape = shape;
  }

  @Override
  public double of(Role role, double columns) {
    return switch (role) {
      case ROUTER, CONVOLUTION, EXPERT_BIAS, VECTOR -> 32;
      case HEAD -> head().bits(columns);
      case TABLE -> table().bits(columns);
      case QUERY -> query().bits(columns);
      case KEY -> (hasEightExperts() ? forEightExperts() : query()).bits(columns);
      case VALUE -> hasEightExperts() ? forEightExperts().bits(columns) : value(columns);
      case OUTPUT -> output().bits(columns);
      case STATE_QKV -> fusedQkv().bits(columns);
      case FFN_DOWN, SHARED_DOWN -> down(columns);
      case FFN_GATE, FFN_UP, SHARED_GATE, SHARED_UP -> up(columns);
      case EXPERT_DOWN -> expert(down(columns), columns);
      case EXPERT_GATE, EXPERT_UP -> expert(up(columns), columns);
      default -> usual.bits(columns);
    };
  }

  /** Experts that are published in MXFP4 are left so wherever the mix's own type is wider. */
  private double expert(double bits, double columns) {
    return format == WeightFormat.MXFP4_MOE || Weights.hasMxfp4Experts(shape)
        ? Math.min(bits, MXFP4.bits(columns))
        : bits;
  }

  private GgmlType head() {
    if (usual == Q8_0 || shape.number(ShapeField.HIDDEN_SIZE) % GgmlType.LONG_BLOCK != 0) {
      return Q8_0;
    }
    return usual == IQ3_XXS || isTiny() ? Q5_K : Q6_K;
  }

  private GgmlType table() {
    if (usual == IQ3_XXS || usual == IQ2_S) {
      return Q3_K;
    }
    return isTiny() ? Q2_K : usual;
  }

  private GgmlType query() {
    if (format == WeightFormat.IQ3_XS) {
      return IQ3_XXS;
    }
    return usual == IQ3_XXS ? IQ2_S : usual;
  }

  private double value(double columns) {
    double layers = shape.number(ShapeField.ATTENTION_LAYERS);
    double group = shape.number(ShapeField.HEADS) / shape.number(ShapeField.KV_HEADS);
    if (isTiny()) {
      return (group >= 4 || shape.number(ShapeField.EXPERTS) >= 4 ? Q4_K : table()).bits(columns);
    }
    GgmlType four = layers == LAYERS_OF_70B && group > 1 ? Q5_K : Q4_K;
    GgmlType own = usual == Q4_K || (usual == Q3_K && four == Q5_K) ? four : usual;
    return switch (format) {
      case Q5_K_M, Q4_K_M -> mixed(own, Q6_K, moreBits(layers), columns);
      case Q4_K_S -> mixed(four, Q5_K, Math.min(1, 4 / layers), columns);
      case Q3_K_M -> mixed(four, Q5_K, Math.min(1, 2 / layers), columns);
      case Q3_K_L -> Q5_K.bits(columns);
      case IQ4_NL, IQ4_XS -> (group >= 4 ? Q5_K : own).bits(columns);
      case IQ3_M -> four.bits(columns);
      case IQ3_XS, IQ3_XXS -> (group >= 4 ? four : own).bits(columns);
      case Q2_K -> (group >= 4 ? four : Q3_K).bits(columns);
      default -> own.bits(columns);
    };
  }

  private GgmlType output() {
    if (hasEightExperts() && format.bits() <= 4.5 && format != WeightFormat.Q4_0 && usual != Q8_0) {
      return Q5_K;
    }
    return switch (format) {
      case Q3_K_L -> Q5_K;
      case Q3_K_M, IQ3_M -> Q4_K;
      case Q2_K, IQ3_XXS, IQ2_M -> Q3_K;
      case IQ1_M, IQ1_S -> IQ2_XXS;
      default -> usual;
    };
  }

  private GgmlType fusedQkv() {
    return switch (format) {
      case Q5_K_M -> Q6_K;
      case Q4_K_M -> Q5_K;
      case Q3_K_L, Q3_K_M, IQ3_M -> Q4_K;
      default -> usual;
    };
  }

  private double down(double columns) {
    double layers = shape.number(ShapeField.LAYERS);
    double eighth = Math.floor(layers / 8) / layers;
    return switch (format) {
      case Q5_K_M, Q4_K_M -> mixed(usual, Q6_K, moreBits(layers), columns);
      case Q4_K_S -> mixed(usual, Q5_K, eighth, columns);
      case Q3_K_L -> Q5_K.bits(columns);
      case Q3_K_M -> mixed(Q4_K, Q5_K, Math.floor(layers / 16) / layers, columns);
      case IQ3_M -> mixed(usual, Q4_K, hasEightExperts() ? moreBits(layers) : eighth, columns);
      case Q2_K -> Q3_K.bits(columns);
      default -> mixed(usual, table(), isTiny() ? eighth : 0, columns);
    };
  }

  /** IQ3_XS narrows the gate and up projections in the middle three quarters of the layers. */
  private double up(double columns) {
    return mixed(usual, IQ3_XXS, format == WeightFormat.IQ3_XS ? 0.75 : 0, columns);
  }

  /** Mixtral's keys and values are so small a part of it that they get a wide type. */
  private GgmlType forEightExperts() {
    return isTiny() ? Q4_K : Q8_0;
  }

  private boolean hasEightExperts() {
    return shape.number(ShapeField.EXPERTS) == 8;
  }

  /** The IQ2 and IQ1 mixes have rules of their own. */
  private boolean isTiny() {
    return usual.ordinal() >= IQ2_S.ordinal();
  }

  /** The share of layers in the first and last eighths, and every third one between them. */
  private static double moreBits(double layers) {
    double between = Math.floor(7 * layers / 8) - Math.floor(layers / 8);
    return (layers - between + Math.floor(between / 3)) / layers;
  }

  private static double mixed(GgmlType most, GgmlType some, double share, double columns) {
    return most.bits(columns) + share * (some.bits(columns) - most.bits(columns));
  }
}
