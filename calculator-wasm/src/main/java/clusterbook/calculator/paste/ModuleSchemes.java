package clusterbook.calculator.paste;

import clusterbook.calculator.catalog.ModelShape;
import clusterbook.calculator.layers.Block;
import clusterbook.calculator.layers.Layer;
import clusterbook.calculator.layers.Role;
import clusterbook.calculator.layers.Tensor;
import clusterbook.calculator.quantity.Decimal;
import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The scheme of each tensor of a model, as a config's lists of modules assign them. */
final class ModuleSchemes {
  /** Characters of patterns, times the layers that they are tried on. */
  private static final int MOST_WORK = 100_000;

  private static final int NO_LAYER = -1;

  /** The tensors of one role. */
  private static final class Tensors {
    final Role role;
    final List<String> names;

    /** Whether each layer has one, if layers stand in the order of their list. */
    final boolean[] inLayer;

    final Map<Integer, Scheme> exceptions = new HashMap<>();
    Scheme usual = Scheme.NONE;
    double parameters;
    int layers;

    Tensors(Role role, List<String> names, int layers) {
      this.role = role;
      this.names = names;
      this.inLayer = new boolean[layers];
    }
  }

  private final List<Tensors> all = new ArrayList<>();
  private final Map<String, List<Tensors>> matched = new HashMap<>();
  private final int layers;
  private Scheme head = Scheme.NONE;
  private boolean known = true;
  private int work;

  ModuleSchemes(ModelShape shape, boolean besideMlp) {
    layers = (int) shape.layers().count().value();
    for (Role role : Role.values()) {
      Tensors tensors = new Tensors(role, ModuleNames.of(role, besideMlp), layers);
      int first = 0;
      for (Layer layer : shape.layers().list()) {
        double each = parameters(layer, role);
        for (int i = 0; each > 0 && i < layer.count(); i++) {
          tensors.inLayer[first + i] = true;
          tensors.layers++;
          tensors.parameters +=
              role.isRouted() ? each * shape.layers().experts().count().value() : each;
        }
        first += layer.count();
      }
      if (tensors.layers > 0 && !tensors.names.isEmpty()) {
        all.add(tensors);
      }
    }
  }

  /** Whether every scheme and every pattern so far was understood. */
  boolean isKnown() {
    return known;
  }

  /** Gives a scheme to all the matrices of the layers. */
  void assignAll(@Nullable Scheme scheme) {
    assign("layers", scheme);
  }

  /**
   * Gives a scheme to the modules that an entry names: by a regular expression after {@code re:},
   * and otherwise by whole parts of a dotted name, in which {@code *} stands for anything.
   */
  void assign(String entry, @Nullable Scheme scheme) {
    if (scheme == null || !known) {
      known = false;
      return;
    }
    String name =
        entry
            .replace("language_model\\.", "")
            .replace("language_model.", "")
            .replace("backbone", "model");
    name = name.replace("layers\\.", "layers.");
    boolean regular = name.startsWith("re:") || name.contains("\\");
    int start = name.indexOf("layers.") + "layers.".length();
    int end = start + (name.contains("layers.") ? digits(name, start) : 0);
    int layer = NO_LAYER;
    // One layer's entry is matched as the first layer's, so that a long list is a few patterns.
    if (end > start && (!regular || namesOneLayer(name.substring(end)))) {
      layer = (int) Math.min(layers, Decimal.parse(name.substring(start, end), 1));
      name = name.substring(0, start) + "0" + name.substring(end);
    }
    String pattern = regular ? name.substring(name.startsWith("re:") ? 3 : 0) : asPattern(name);
    known = NamePattern.isUnderstood(pattern);
    if (known && NamePattern.occurs(pattern, "lm_head")) {
      head = scheme;
    }
    if (layer == NO_LAYER && regular && pattern.contains("layers") && hasDigit(pattern)) {
      assignByLayer(pattern, scheme);
    } else if (layer == NO_LAYER) {
      for (Tensors tensors : matching(pattern, 0)) {
        assignEverywhere(tensors, scheme);
      }
    } else if (layer < layers) {
      assignInLayer(matching(pattern, 0), layer, scheme);
    }
  }

  /** The parameters under each scheme, by the key of their group. */
  List<Share> shares() {
    List<Share> shares = new ArrayList<>();
    for (Tensors tensors : all) {
      String group = tensors.role.group();
      double each = tensors.parameters / Math.max(tensors.layers, tensors.exceptions.size());
      for (Scheme scheme : tensors.exceptions.values()) {
        shares.add(new Share(group, scheme, each));
      }
      if (tensors.layers > tensors.exceptions.size()) {
        shares.add(
            new Share(group, tensors.usual, each * (tensors.layers - tensors.exceptions.size())));
      }
    }
    return shares;
  }

  Scheme head() {
    return head;
  }

  record Share(String group, Scheme scheme, double parameters) {}

  /** A regular expression may pick layers by their numbers. */
  private void assignByLayer(String pattern, Scheme scheme) {
    List<List<Tensors>> byLayer = new ArrayList<>();
    work += layers;
    known &= work <= MOST_WORK;
    for (int layer = 0; known && layer < layers; layer++) {
      byLayer.add(matching(pattern, layer));
      assignInLayer(byLayer.get(layer), layer, scheme);
    }
    for (Tensors tensors : all) {
      boolean everywhere = true;
      for (List<Tensors> found : byLayer) {
        everywhere &= found.contains(tensors);
      }
      if (everywhere) {
        assignEverywhere(tensors, scheme);
      }
    }
  }

  private static void assignEverywhere(Tensors tensors, Scheme scheme) {
    tensors.usual = scheme;
    tensors.exceptions.clear();
  }

  /**
   * A name such as {@code layers.0.mlp} fits a dense block and experts alike, and means the one
   * that the layer has. A name that fits none of the layer's blocks shows that kinds alternate.
   */
  private static void assignInLayer(List<Tensors> found, int layer, Scheme scheme) {
    boolean fits = false;
    for (Tensors tensors : found) {
      fits |= tensors.inLayer[layer];
    }
    for (Tensors tensors : found) {
      if (tensors.inLayer[layer] || !fits) {
        tensors.exceptions.put(layer, scheme);
      }
    }
  }

  private List<Tensors> matching(String pattern, int layer) {
    String prefix = "model.layers." + layer + ".";
    List<Tensors> found = matched.get(prefix + pattern);
    if (found == null) {
      found = new ArrayList<>();
      work += known ? pattern.length() : 0;
      known &= work <= MOST_WORK;
      for (int i = 0; known && i < all.size(); i++) {
        boolean named = false;
        for (String name : all.get(i).names) {
          named = named || NamePattern.occurs(pattern, prefix + name);
        }
        if (named) {
          found.add(all.get(i));
        }
      }
      matched.put(prefix + pattern, found);
    }
    return found;
  }

  /** Any one expert stands for them all. */
  private static String asPattern(String name) {
    List<String> parts = new ArrayList<>();
    for (String part : Words.split(name, '.')) {
      int digits = digits(part, 0);
      parts.add((digits > 0 ? "0" + part.substring(digits) : part).replace("*", ".*"));
    }
    return "(^|\\.)" + Words.join(parts, "\\.") + "(\\.|$)";
  }

  /** By what follows a layer's number in a regular expression. */
  private static boolean namesOneLayer(String rest) {
    return !rest.contains("layers")
        && (rest.startsWith("\\.") || (rest.startsWith(".") && !rest.startsWith(".*")));
  }

  private static boolean hasDigit(String text) {
    boolean found = text.contains("\\d");
    for (char digit = '0'; digit <= '9'; digit++) {
      found |= text.indexOf(digit) >= 0;
    }
    return found;
  }

  private static int digits(String text, int start) {
    int end = start;
    while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
      end++;
    }
    return end - start;
  }

  private static double parameters(Layer layer, Role role) {
    double sum = 0;
    for (Block block : layer.blocks()) {
      for (Tensor tensor : block.tensors()) {
        sum += tensor.role() == role ? tensor.parameters().value() : 0;
      }
    }
    return sum;
  }
}
