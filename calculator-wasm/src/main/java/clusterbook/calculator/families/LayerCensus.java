package clusterbook.calculator.families;

import clusterbook.calculator.catalog.ModelShape;
import clusterbook.calculator.catalog.ShapeField;
import clusterbook.calculator.json.Json;
import clusterbook.calculator.json.JsonObject;
import clusterbook.calculator.layers.BlockKind;
import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Applies a family's rules to each layer in turn, and writes the layers as a shape: in flat fields
 * where those can say it, and else with a layer list.
 */
final class LayerCensus {

  private final Scope scope;

  /** The model's own sizes are those of the first block that has them. */
  private final Map<String, Object> fields;

  private final Map<String, Integer> layers = new LinkedHashMap<>();
  private final int[] counts = new int[BlockKind.values().length];
  private boolean ownSizes;
  private double vectors;

  LayerCensus(Scope scope, Map<String, Object> fields) {
    this.scope = scope;
    this.fields = fields;
  }

  void take(int layerCount) {
    for (int i = 0; i < layerCount; i++) {
      scope.give(Scope.LAYER, (double) i);
      List<String> blocks = new ArrayList<>();
      for (String rule : Rules.BLOCKS) {
        for (String word : Words.split(scope.word(rule), '+')) {
          blocks.add(block(BlockKind.named(word)));
        }
      }
      vectors += scope.count(Rules.LAYER_VECTORS);
      String layer = Words.join(blocks, " + ");
      layers.put(layer, layers.getOrDefault(layer, 0) + 1);
    }
    fields.put(ShapeField.VECTOR_PARAMETERS.key(), vectors + scope.count(Rules.MODEL_VECTORS));
    if (count(BlockKind.EXPERTS) > 0) {
      fields.put(ShapeField.EXPERTS.key(), scope.count(ShapeField.EXPERTS.key()));
      fields.put(ShapeField.ACTIVE_EXPERTS.key(), scope.count(ShapeField.ACTIVE_EXPERTS.key()));
    }
    if (!writeCounts(layerCount)) {
      List<String> list = new ArrayList<>();
      for (Map.Entry<String, Integer> layer : layers.entrySet()) {
        list.add((Json.write(layer.getValue()) + " " + layer.getKey()).trim());
      }
      fields.put(ModelShape.LAYER_LIST, Words.join(list, "; "));
    }
  }

  /** The block's word, with the sizes in which it differs from the model. */
  private String block(BlockKind kind) {
    counts[kind.ordinal()]++;
    List<String> own = new ArrayList<>();
    double headSize = -1;
    for (String key : kind.sizes()) {
      double size = scope.count(key);
      if (Rules.isField(key)) {
        fields.putIfAbsent(key, size);
      }
      double usual = JsonObject.of(fields).number(key, 0);
      // A block with a head size of its own has values of that size too.
      if (size != (key.equals("value-size") && headSize >= 0 ? headSize : usual)) {
        own.add(size == 1 && BlockKind.isFlag(key) ? key : key + "=" + Json.write(size));
        headSize = key.equals("head-size") ? size : headSize;
      }
    }
    vectors += scope.count(Rules.vectors(kind));
    ownSizes |= !own.isEmpty();
    return own.isEmpty() ? kind.key() : kind.key() + "(" + Words.join(own, " ") + ")";
  }

  /** Writes the flat fields' counts, if they say as much as the list. */
  private boolean writeCounts(int layerCount) {
    boolean latent = fields.containsKey(ShapeField.KV_RANK.key());
    boolean delta = count(BlockKind.DELTANET) > 0;
    int windowed = count(latent ? BlockKind.WINDOWED_LATENT : BlockKind.WINDOWED);
    int attention = windowed + count(latent ? BlockKind.LATENT : BlockKind.ATTENTION);
    int state = count(delta ? BlockKind.DELTANET : BlockKind.MAMBA2);
    int dense = count(BlockKind.DENSE);
    int experts = count(BlockKind.EXPERTS);
    int others = -(attention + state + dense + experts);
    for (int count : counts) {
      others += count;
    }
    if (ownSizes
        || others > 0
        || Math.max(Math.max(attention, state), Math.max(dense, experts)) > layerCount) {
      return false;
    }
    fields.put(ShapeField.DENSE_LAYERS.key(), (double) dense);
    putUnless(ShapeField.EXPERT_LAYERS, experts, experts == 0 ? 0 : layerCount - dense);
    putUnless(ShapeField.ATTENTION_LAYERS, attention, layerCount - state);
    putUnless(ShapeField.WINDOW_LAYERS, windowed, 0);
    putUnless(ShapeField.STATE_LAYERS, state, 0);
    if (delta) {
      fields.put(ShapeField.STATE_KIND.key(), BlockKind.DELTANET.key());
    }
    return true;
  }

  private void putUnless(ShapeField field, int count, int implied) {
    if (count != implied) {
      fields.put(field.key(), (double) count);
    }
  }

  private int count(BlockKind kind) {
    return counts[kind.ordinal()];
  }
}
