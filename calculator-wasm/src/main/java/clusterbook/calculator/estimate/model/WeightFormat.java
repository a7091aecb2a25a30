package clusterbook.calculator.estimate.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How most weights are stored, in bits a weight with the scales counted. No format below 16 bits
 * treats all tensors alike, which is why a "4-bit" model is larger than half a byte a parameter.
 */
public enum WeightFormat {
  FP32("fp32", Precision.BF16, 32),
  BF16("bf16", Precision.BF16, 16),
  FP16("fp16", Precision.BF16, 16),
  /** One scale for a channel or a 128 × 128 block is under 0.03% and is left out. */
  FP8("fp8", Precision.FP8, 8),
  INT8("int8", Precision.INT8, 8),
  /** AWQ and GPTQ: a 16-bit scale and a 4-bit zero for 128 weights. */
  INT4("int4", Precision.BF16, 4 + 20.0 / 128),
  /** An 8-bit scale for 64 weights, and a 32-bit one for 256 of those. */
  NF4("nf4", Precision.BF16, 4 + 8.0 / 64 + 32.0 / (64 * 256)),
  /** NVFP4: an 8-bit scale for 16 weights. */
  FP4("fp4", Precision.FP4, 4 + 8.0 / 16),
  /** An 8-bit scale for 32 weights. */
  MXFP4("mxfp4", Precision.FP4, 4 + 8.0 / 32),
  Q8_0("q8_0", GgmlType.Q8_0),
  Q6_K("q6_k", GgmlType.Q6_K),
  Q5_K_M("q5_k_m", GgmlType.Q5_K),
  Q5_K_S("q5_k_s", GgmlType.Q5_K),
  Q5_0("q5_0", GgmlType.Q5_0),
  Q4_1("q4_1", GgmlType.Q4_1),
  Q4_K_M("q4_k_m", GgmlType.Q4_K),
  Q4_K_S("q4_k_s", GgmlType.Q4_K),
  Q4_0("q4_0", GgmlType.Q4_0),
  IQ4_NL("iq4_nl", GgmlType.Q4_0),
  /** MXFP4 as a GGUF file has it: for the routed experts, with the rest in Q8_0. */
  MXFP4_MOE("mxfp4_moe", GgmlType.MXFP4),
  IQ4_XS("iq4_xs", GgmlType.IQ4_XS),
  Q3_K_L("q3_k_l", GgmlType.Q3_K),
  Q3_K_M("q3_k_m", GgmlType.Q3_K),
  IQ3_M("iq3_m", GgmlType.Q3_K),
  Q3_K_S("q3_k_s", GgmlType.Q3_K),
  IQ3_XS("iq3_xs", GgmlType.Q3_K),
  IQ3_XXS("iq3_xxs", GgmlType.IQ3_XXS),
  Q2_K("q2_k", GgmlType.Q2_K),
  IQ2_M("iq2_m", GgmlType.IQ2_S),
  IQ2_XS("iq2_xs", GgmlType.IQ2_XS),
  IQ2_XXS("iq2_xxs", GgmlType.IQ2_XXS),
  IQ1_M("iq1_m", GgmlType.IQ1_M),
  IQ1_S("iq1_s", GgmlType.IQ1_S);

  private static final WeightFormat[] ALL = values();

  private final String key;
  private final Precision arithmetic;
  private final double bits;
  private final @Nullable GgmlType ggmlType;

  WeightFormat(String key, Precision arithmetic, double bits) {
    this.key = key;
    this.arithmetic = arithmetic;
    this.bits = bits;
    this.ggmlType = null;
  }

  /** A GGUF mix. {@link GgufMix} gives more bits to the tensors that lose most by rounding. */
  WeightFormat(String key, GgmlType usual) {
    this.key = key;
    this.arithmetic = Precision.BF16;
    this.bits = usual.bits(GgmlType.LONG_BLOCK);
    this.ggmlType = usual;
  }

  public static List<String> keys() {
    List<String> keys = new ArrayList<>();
    for (WeightFormat format : ALL) {
      keys.add(format.key);
    }
    return keys;
  }

  public static WeightFormat named(String key) {
    WeightFormat format = find(key);
    if (format == null) {
      throw new IllegalArgumentException(key);
    }
    return format;
  }

  static @Nullable WeightFormat find(String key) {
    for (WeightFormat format : ALL) {
      if (format.key.equals(key)) {
        return format;
      }
    }
    return null;
  }

  public String key() {
    return key;
  }

  /** The arithmetic that it runs in where the GPU has it; elsewhere it is unpacked to BF16. */
  public Precision arithmetic() {
    return arithmetic;
  }

  public double bits() {
    return bits;
  }

  public boolean isGguf() {
    return ggmlType != null;
  }

  /** The type of most tensors, in a GGUF mix. */
  @Nullable GgmlType ggmlType() {
    return ggmlType;
  }
}
