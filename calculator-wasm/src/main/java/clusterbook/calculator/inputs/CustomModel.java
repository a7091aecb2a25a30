package clusterbook.calculator.inputs;

import clusterbook.calculator.catalog.Item;
import clusterbook.calculator.catalog.ModelShape;
import clusterbook.calculator.catalog.ShapeField;
import clusterbook.calculator.estimate.model.WeightFormat;
import clusterbook.calculator.layers.LayerList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The inputs that describe a model which is not in the catalogue. Internal: this is no part of the
 * core's API.
 */
public final class CustomModel {
  /** The value of a model input that stands for these. */
  public static final String ID = "custom";

  /** The format of a checkpoint that is quantised in a way that Clusterbook does not know. */
  public static final String UNKNOWN_FORMAT = "unknown";

  public static final String USUAL_FORMAT = "bf16";

  private static final int LONGEST_FORMATS = 1000;

  /** One for each {@link ShapeField}, in its order, then the layer list and the tensor formats. */
  public static final List<Input> SHAPE = shapeInputs();

  public static final Input ASSUMED = SHAPE.get(ShapeField.ASSUMED_SHAPE.ordinal());

  /** It belongs to the shape, so that it goes when the reader picks another model. */
  public static final Input PUBLISHED_WEIGHTS =
      Input.choice("published-weights", Group.SHAPE, formats());

  /** Set by a config that states no quantisation, so that a result can say what it assumed. */
  public static final Input CONFIG_DTYPE =
      Input.choice("config-dtype", Group.SHAPE, List.of("bf16", "fp16", "fp32"));

  public static final Input TEXT_ONLY = Input.flag("text-only", Group.SHAPE);

  private CustomModel() {}

  /** Whether a request's shape was guessed from the keys of a config of an unlisted type. */
  public static boolean isAssumed(Request request) {
    return request.has(ASSUMED) && request.flag(ASSUMED);
  }

  /** The inputs that every model has, and of the others those that say something. */
  public static Map<String, String> inputs(ModelShape shape, String published) {
    Map<String, String> inputs = shape.inputs();
    if (!published.equals(USUAL_FORMAT)) {
      inputs.put(PUBLISHED_WEIGHTS.name(), published.isEmpty() ? UNKNOWN_FORMAT : published);
    }
    return inputs;
  }

  public static Map<String, String> inputs(Item model) {
    return inputs(
        ModelShape.of(model.fields(), model.id()), model.fields().text("weights", USUAL_FORMAT));
  }

  private static List<String> formats() {
    List<String> formats = new ArrayList<>(WeightFormat.keys());
    formats.add(UNKNOWN_FORMAT);
    return formats;
  }

  private static List<Input> shapeInputs() {
    List<Input> inputs = new ArrayList<>();
    for (ShapeField field : ShapeField.values()) {
      if (field.isFlag()) {
        inputs.add(Input.flag(field.key(), Group.SHAPE));
      } else if (field.choices().isEmpty()) {
        inputs.add(
            Input.quantity(field.key(), Group.SHAPE, field.measure(), field.min(), field.max())
                .suchAs(examples(field)));
      } else {
        inputs.add(Input.choice(field.key(), Group.SHAPE, field.choices()));
      }
    }
    inputs.add(Input.text(ModelShape.LAYER_LIST, Group.SHAPE, LayerList.MAX_LENGTH));
    inputs.add(Input.text(ModelShape.TENSOR_FORMATS, Group.SHAPE, LONGEST_FORMATS));
    return inputs;
  }

  private static String examples(ShapeField field) {
    return switch (field) {
      case LAYERS -> "32, 48, 80";
      case HIDDEN_SIZE -> "2048, 4096, 8192";
      case HEADS -> "16, 32, 64";
      case KV_HEADS -> "1, 4, 8";
      case HEAD_SIZE -> "64, 128, 256";
      case FFN_SIZE -> "8192, 14336, 28672";
      case VOCAB_SIZE -> "32000, 128256, 151936";
      case EXPERTS -> "8, 64, 128";
      case WINDOW -> "1024, 4096";
      default -> "";
    };
  }
}
