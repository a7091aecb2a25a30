package clusterbook.calculator.catalog;

import static clusterbook.calculator.catalog.ShapeField.ATTENTION_LAYERS;
import static clusterbook.calculator.catalog.ShapeField.DENSE_LAYERS;
import static clusterbook.calculator.catalog.ShapeField.EXPERT_LAYERS;
import static clusterbook.calculator.catalog.ShapeField.STATE_LAYERS;
import static clusterbook.calculator.catalog.ShapeField.WINDOW_LAYERS;

import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.List;

/** Writes the layer list that a shape means by its counts of each kind of block. */
final class FlatShape {
  private static final ShapeField[] COUNTS = {
    STATE_LAYERS, WINDOW_LAYERS, ATTENTION_LAYERS, DENSE_LAYERS, EXPERT_LAYERS
  };

  private FlatShape() {}

  static String layerList(ModelShape shape) {
    int layers = (int) shape.number(ShapeField.LAYERS);
    boolean latent = shape.has(ShapeField.KV_RANK);
    String[] words = {
      shape.has(ShapeField.STATE_KIND) ? "deltanet" : "mamba2",
      latent ? "windowed-latent" : "windowed",
      latent ? "latent" : "attention",
      "dense",
      "experts"
    };
    int[] counts = new int[COUNTS.length];
    for (int i = 0; i < counts.length; i++) {
      counts[i] = (int) shape.number(COUNTS[i]);
    }
    counts[2] -= counts[1];
    int[] starts = starts(counts, layers);
    StringBuilder list = new StringBuilder();
    for (int from = 0, to; from < layers; from = to) {
      to = layers;
      List<String> blocks = new ArrayList<>();
      for (int i = 0; i < counts.length; i++) {
        int end = starts[i] + counts[i];
        if (counts[i] > 0 && from < end) {
          to = Math.min(to, from < starts[i] ? starts[i] : end);
          if (from >= starts[i]) {
            blocks.add(words[i]);
          }
        }
      }
      list.append(from > 0 ? "; " : "").append(to - from).append(' ');
      list.append(Words.join(blocks, " + "));
    }
    return list.toString();
  }

  /**
   * The first layer of each kind. Counts do not say which mixer goes with which feed-forward block,
   * so state layers and dense blocks come first, unless each layer is a single block.
   */
  private static int[] starts(int[] counts, int layers) {
    int[] starts = new int[counts.length];
    for (int i = 1; i < counts.length; i++) {
      starts[i] = starts[i - 1] + counts[i - 1];
    }
    return starts[4] + counts[4] <= layers
        ? starts
        : new int[] {0, layers - counts[2] - counts[1], layers - counts[2], 0, layers - counts[4]};
  }
}
