package clusterbook.calculator.families;

import clusterbook.calculator.catalog.ModelShape;
import clusterbook.calculator.catalog.ShapeField;
import clusterbook.calculator.layers.BlockKind;
import java.util.ArrayList;
import java.util.List;

/** Internal: the names of the rules that the reader asks a family for. */
public final class Rules {
  /** Each gives the words of some blocks of layer {@code i}, between plus signs. */
  static final List<String> BLOCKS = List.of("mixer", "feed-forward", "more-blocks");

  static final String LAYER_VECTORS = "layer-vectors";
  static final String MODEL_VECTORS = "model-vectors";

  /** The fields that belong to no block. */
  static final List<ShapeField> TEXT_FIELDS =
      List.of(
          ShapeField.LAYERS,
          ShapeField.HIDDEN_SIZE,
          ShapeField.VOCAB_SIZE,
          ShapeField.MAX_CONTEXT,
          ShapeField.TIED_EMBEDDINGS,
          ShapeField.POSITIONS);

  static final List<ShapeField> TOWER_FIELDS =
      List.of(ShapeField.VISION_PARAMETERS, ShapeField.AUDIO_PARAMETERS);

  /** Parts of keys, which tell whether a key that no rule reads may change the shape. */
  static final String HARMLESS = "harmless-words";

  static final String TELLING = "shape-words";

  private Rules() {}

  /** Every rule that is asked for. A family's other rules serve these. */
  public static List<String> asked() {
    List<String> names = new ArrayList<>(BLOCKS);
    names.addAll(List.of(LAYER_VECTORS, MODEL_VECTORS, Family.TEXT_TYPE, HARMLESS, TELLING));
    List<ShapeField> fields = new ArrayList<>(TEXT_FIELDS);
    fields.addAll(TOWER_FIELDS);
    fields.addAll(
        List.of(
            ShapeField.EXPERTS,
            ShapeField.ACTIVE_EXPERTS,
            ShapeField.STATE_FORMAT,
            ShapeField.ASSUMED_SHAPE));
    for (ShapeField field : fields) {
      names.add(field.key());
    }
    for (BlockKind kind : BlockKind.values()) {
      names.addAll(kind.sizes());
      names.add(vectors(kind));
    }
    return names;
  }

  /** The rule that counts the norms and biases in one block of a kind. */
  static String vectors(BlockKind kind) {
    return kind.key() + "-vectors";
  }

  static boolean isField(String key) {
    return ModelShape.field(key) != null;
  }
}
