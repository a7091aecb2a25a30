package clusterbook.calculator.catalog;

import clusterbook.calculator.text.Message;

/** A shape that no model can have, with the field to change. */
public final class ShapeException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final ShapeField field;
  private final String key;
  private final transient Message message;

  ShapeException(ShapeField field, Message message) {
    this(field, field.key(), message);
  }

  ShapeException(ShapeField field, String key, Message message) {
    super(message.key());
    this.field = field;
    this.key = key;
    this.message = message;
  }

  /** Internal: a fault in the text of {@link ModelShape#TENSOR_FORMATS}. */
  public static ShapeException inTensorFormats(Message message) {
    return new ShapeException(ShapeField.QUANTIZED_PARTS, ModelShape.TENSOR_FORMATS, message);
  }

  public ShapeField field() {
    return field;
  }

  /** The key to change: the field's, or that of the layer list or the tensor formats. */
  public String key() {
    return key;
  }

  public Message message() {
    return message;
  }
}
