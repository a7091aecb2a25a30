package clusterbook.calculator.estimate.model;

import clusterbook.calculator.text.Words;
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
  Q8_0("q8_0", "q8_0"),
  Q6_K("q6_k", "q6_k" + Rules.KV),
  Q5_K_M("q5_k_m", "q5_k, v q6_k more, down q6_k more, qkv q6_k" + Rules.KV),
  Q5_K_S("q5_k_s", "q5_k" + Rules.KV),
  Q5_0("q5_0", "q5_0" + Rules.KV),
  Q4_1("q4_1", "q4_1" + Rules.KV),
  Q4_K_M("q4_k_m", "q4_k, v q6_k more, down q6_k more, qkv q5_k" + Rules.KVO),
  Q4_K_S("q4_k_s", "q4_k, v q5_k 4, down q5_k 1/8" + Rules.KVO),
  Q4_0("q4_0", "q4_0" + Rules.KV),
  IQ4_NL("iq4_nl", "iq4_nl, v q5_k grouped" + Rules.KVO),
  /** MXFP4 as a GGUF file has it: for the routed experts, with the rest in Q8_0. */
  MXFP4_MOE("mxfp4_moe", "mxfp4"),
  IQ4_XS("iq4_xs", "iq4_xs, v q5_k grouped" + Rules.KVO),
  Q3_K_L("q3_k_l", "q3_k, v q5_k, o q5_k, qkv q4_k, down q5_k" + Rules.KV),
  Q3_K_M(
      "q3_k_m", "q3_k, v q4_k, v q5_k 2, o q4_k, qkv q4_k, down q4_k, down q5_k 1/16" + Rules.KVO),
  IQ3_M(
      "iq3_m",
      "iq3_s, v q4_k, o q4_k, qkv q4_k, down q4_k 1/8, down q4_k more 8-experts" + Rules.KVO),
  Q3_K_S("q3_k_s", "q3_k" + Rules.KVO),
  IQ3_XS("iq3_xs", "iq3_s, q iq3_xxs, k iq3_xxs, v q4_k grouped, up iq3_xxs middle" + Rules.KVO),
  IQ3_XXS(
      "iq3_xxs",
      "iq3_xxs, q iq2_s, k iq2_s, v q4_k grouped, o iq3_s, table iq3_s, head q5_k" + Rules.KVO),
  Q2_K("q2_k", "q2_k, v q3_k, v q4_k grouped, o q3_k, down q3_k" + Rules.KVO),
  IQ2_M("iq2_m", "iq2_s, v iq3_s, o iq3_s, down iq3_s 1/8, table iq3_s" + Rules.TINY),
  IQ2_XS("iq2_xs", "iq2_xs" + Rules.TINIEST),
  IQ2_XXS("iq2_xxs", "iq2_xxs" + Rules.TINIEST),
  IQ1_M("iq1_m", "iq1_m, o iq2_xxs" + Rules.TINIEST),
  IQ1_S("iq1_s", "iq1_s, o iq2_xxs" + Rules.TINIEST);

  /** What several mixes share. Attention is so small a part of Mixtral that it gets wide types. */
  private static final class Rules {
    static final String KV = ", k q8_0 8-experts, v q8_0 8-experts";
    static final String KVO = KV + ", o q5_k 8-experts";
    static final String TINY =
        ", v q4_k grouped, v q4_k experts, k q4_k 8-experts, o q5_k 8-experts, head q5_k";
    static final String TINIEST = ", v q2_k, down q2_k 1/8, table q2_k" + TINY;
  }

  private static final WeightFormat[] ALL = values();

  private final String key;
  private final Precision arithmetic;
  private final double bits;
  private final String mix;

  WeightFormat(String key, Precision arithmetic, double bits) {
    this.key = key;
    this.arithmetic = arithmetic;
    this.bits = bits;
    this.mix = "";
  }

  /**
   * A {@link GgufMix}, which gives more bits to the tensors that lose most by rounding. IQ mixes
   * are taken to be made with an importance matrix, and the others without.
   */
  WeightFormat(String key, String mix) {
    this.key = key;
    this.arithmetic = Precision.BF16;
    this.bits = GgufMix.bits(Words.split(mix, ',').get(0), GgufMix.LONG_BLOCK);
    this.mix = mix;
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
    return !mix.isEmpty();
  }

  String mix() {
    return mix;
  }
}
