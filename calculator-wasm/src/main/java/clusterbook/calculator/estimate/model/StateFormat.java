package clusterbook.calculator.estimate.model;

/** Internal: how an engine keeps recurrent state. The format of the KV cache does not touch it. */
public enum StateFormat {
  /** The state in the width that the model asks for, and the convolution's inputs in 16 bits. */
  PUBLISHED,
  /** The state in FP32, whatever the model asks for. */
  FP32_STATE,
  /** Both in FP32. */
  FP32
}
