package clusterbook.calculator.layers;

import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.text.Refusal;
import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Internal: reads layers from their notation, such as {@code 50 windowed + dense; 10
 * attention(kv-heads=4 keys-as-values) + dense}. A size without a value is 1, which is true.
 */
public final class LayerList {
  public static final int MAX_LENGTH = 20_000;
  private static final int MAX_DIGITS = 8;
  private static final int MAX_LAYERS = 10_000;

  /** A plus sign in an address typed by hand arrives as a space, so neither means anything. */
  private static final String SPACES = " +,×*\t\r";

  private static final String ENDS = ";\n";

  private final String text;
  private final Function<String, @Nullable Quantity> model;

  /** Equal words are one block, so that it is worked out once however many layers have it. */
  private final Map<String, Block> blocks = new HashMap<>();

  private int at;

  private LayerList(String text, Function<String, @Nullable Quantity> model) {
    this.text = Words.lower(Words.plain(text));
    this.model = model;
  }

  /**
   * The layers, or a {@link Refusal}.
   *
   * @param model the model's size of a name, which a block has unless it states its own; null for a
   *     name that only blocks have
   */
  public static List<Layer> read(String text, Function<String, @Nullable Quantity> model) {
    if (text.length() > MAX_LENGTH) {
      throw new Refusal("error.text-too-long", MAX_LENGTH);
    }
    return new LayerList(text, model).layers();
  }

  private List<Layer> layers() {
    List<Layer> layers = new ArrayList<>();
    int total = 0;
    while (skip(SPACES + ENDS)) {
      int count = number();
      total += count;
      if (count == 0 || total > MAX_LAYERS) {
        throw new Refusal("error.shape-range", "layers", 1, MAX_LAYERS);
      }
      List<Block> parts = new ArrayList<>();
      while (skip(SPACES) && ENDS.indexOf(text.charAt(at)) < 0) {
        parts.add(block());
      }
      layers.add(new Layer(count, parts));
    }
    return layers;
  }

  private Block block() {
    int start = at;
    BlockKind kind = BlockKind.named(word());
    Map<String, Double> own = new HashMap<>();
    int end = at;
    if (take('(')) {
      while (skip(SPACES + "\n") && text.charAt(at) != ')') {
        String key = word();
        if (!kind.sizes().contains(key)) {
          throw new Refusal(
              "error.block-size", kind.key(), Words.excerpt(key), Words.join(kind.sizes(), ", "));
        }
        own.put(key, take('=') ? (double) number() : 1.0);
      }
      if (!take(')')) {
        throw unreadable(start);
      }
      end = at;
    }
    String written = text.substring(start, end);
    Block block = blocks.get(written);
    if (block == null) {
      block = kind.create(new Sizes(kind, own, model));
      blocks.put(written, block);
    }
    return block;
  }

  private String word() {
    int start = at;
    skip("abcdefghijklmnopqrstuvwxyz0123456789-");
    if (at == start) {
      throw unreadable(start);
    }
    return text.substring(start, at);
  }

  private int number() {
    skip(" ");
    int start = at;
    skip("0123456789");
    if (at == start || at - start > MAX_DIGITS) {
      throw unreadable(start);
    }
    int value = 0;
    for (int i = start; i < at; i++) {
      value = value * 10 + text.charAt(i) - '0';
    }
    return value;
  }

  private boolean take(char mark) {
    boolean found = skip(" ") && text.charAt(at) == mark;
    at += found ? 1 : 0;
    return found;
  }

  /** Passes over these characters, and says whether any text is left. */
  private boolean skip(String characters) {
    while (at < text.length() && characters.indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    return at < text.length();
  }

  private Refusal unreadable(int start) {
    return new Refusal(
        "error.layer-list", Words.excerpt(text.substring(start < text.length() ? start : 0)));
  }
}
