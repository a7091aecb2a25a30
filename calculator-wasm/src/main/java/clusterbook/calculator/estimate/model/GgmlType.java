package clusterbook.calculator.estimate.model;

/** The type of one tensor of a GGUF file, with the bytes that 256 of its weights take. */
enum GgmlType {
  Q8_0(272, 272),
  Q5_0(176, 176),
  Q4_1(160, 160),
  /** IQ4_NL is as large. */
  Q4_0(144, 144),
  MXFP4(136, 136),
  Q6_K(210, 272),
  Q5_K(176, 192),
  Q4_K(144, 176),
  IQ4_XS(136, 144),
  /** IQ3_S is as large. */
  Q3_K(110, 144),
  IQ3_XXS(98, 144),
  Q2_K(84, 144),
  IQ2_S(82, 144),
  IQ2_XS(74, 144),
  IQ2_XXS(66, 144),
  IQ1_M(56, 144),
  IQ1_S(50, 144);

  static final int LONG_BLOCK = 256;
  private static final int SHORT_BLOCK = 32;

  private final int bytes;
  private final int fallbackBytes;

  GgmlType(int bytes, int fallbackBytes) {
    this.bytes = bytes;
    this.fallbackBytes = fallbackBytes;
  }

  /**
   * The bits of a weight in rows of this length. Rows that blocks of 256 do not fill fall back to a
   * wider type with blocks of 32, and failing that to FP16.
   */
  double bits(double columns) {
    if (columns % SHORT_BLOCK != 0) {
      return 16;
    }
    return (columns % LONG_BLOCK == 0 ? bytes : fallbackBytes) * 8.0 / LONG_BLOCK;
  }
}
