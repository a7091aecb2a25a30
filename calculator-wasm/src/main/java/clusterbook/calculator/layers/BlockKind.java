package clusterbook.calculator.layers;

import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.text.Refusal;
import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.List;

/** Internal: the words of a layer list, each with the sizes that may be written beside it. */
public enum BlockKind {
  ATTENTION("attention", Keys.GROUPED),
  WINDOWED("windowed", Keys.GROUPED + " window"),
  LATENT("latent", Keys.LATENT),
  WINDOWED_LATENT("windowed-latent", Keys.LATENT + " window"),
  SPARSE("sparse", Keys.GROUPED + Keys.INDEXER),
  SPARSE_LATENT("sparse-latent", Keys.LATENT + Keys.INDEXER),
  COMPRESSED(
      "compressed",
      "heads head-size query-rank window output-groups output-rank ratio" + Keys.INDEXER),
  MAMBA("mamba", Keys.STATE + " step-rank"),
  MAMBA2("mamba2", Keys.STATE + " state-groups"),
  DELTANET("deltanet", Keys.STATE + " state-groups gate-rank"),
  LINEAR("linear", "state-heads state-head-size"),
  CONVOLUTION("convolution", "conv-kernel"),
  DENSE("dense", "ffn-size gated-mlp"),
  EXPERTS("experts", "expert-size shared-expert-size gated-mlp expert-biases latent-size"),
  EMBEDDING("embedding", "embedding-size embedding-rows");

  private static final class Keys {
    static final String HEADS = "heads kv-heads head-size value-size";
    static final String SWITCHES = "gated-attention head-gates keys-as-values shared-cache cross";
    static final String GROUPED = HEADS + " " + SWITCHES;
    static final String LATENT = HEADS + " kv-rank query-rank rope-size gate-inputs";
    static final String INDEXER = " top-k index-heads index-size";
    static final String STATE = "state-heads state-head-size state-size conv-kernel";
  }

  private final String key;
  private final String sizes;

  BlockKind(String key, String sizes) {
    this.key = key;
    this.sizes = sizes;
  }

  /** The kind with this word, or a {@link Refusal} that lists the words. */
  public static BlockKind named(String word) {
    List<String> words = new ArrayList<>();
    for (BlockKind kind : values()) {
      if (kind.key.equals(word)) {
        return kind;
      }
      words.add(kind.key);
    }
    throw new Refusal("error.unknown-choice", Words.excerpt(word), Words.join(words, ", "));
  }

  /** Whether a size is only on or off. */
  public static boolean isFlag(String size) {
    return Words.split(Keys.SWITCHES + " gated-mlp expert-biases", ' ').contains(size);
  }

  public String key() {
    return key;
  }

  public List<String> sizes() {
    return Words.split(sizes, ' ');
  }

  Block create(Sizes sizes) {
    return switch (this) {
      case ATTENTION -> new GroupedAttention(sizes, Quantity.ZERO);
      case WINDOWED -> new GroupedAttention(sizes, sizes.needed("window"));
      case LATENT -> new LatentAttention(sizes, Quantity.ZERO);
      case WINDOWED_LATENT -> new LatentAttention(sizes, sizes.needed("window"));
      case SPARSE -> new SparseAttention(sizes, new GroupedAttention(sizes, Quantity.ZERO));
      case SPARSE_LATENT -> new SparseAttention(sizes, new LatentAttention(sizes, Quantity.ZERO));
      case COMPRESSED -> new CompressedAttention(sizes);
      case MAMBA -> new Mamba(sizes);
      case MAMBA2 -> new Mamba2(sizes);
      case DELTANET -> new GatedDelta(sizes);
      case LINEAR -> new LinearAttention(sizes);
      case CONVOLUTION -> new ShortConvolution(sizes);
      case DENSE -> new Dense(sizes);
      case EXPERTS -> new Experts(sizes);
      case EMBEDDING -> new LayerEmbedding(sizes);
    };
  }
}
