package clusterbook.calculator.layers;

import clusterbook.calculator.quantity.Quantity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Internal: a model's layers, and what their blocks add up to. A search asks for the same sums
 * thousands of times, so those that depend on the model alone are worked out once.
 */
public final class Layers {
  /** A block, and how many of it the model has. */
  public record Repeated<B extends Block>(B block, Quantity count) {}

  private final List<Layer> list;
  private final Quantity count;
  private final List<Repeated<Block>> blocks = new ArrayList<>();
  private final List<Repeated<Mixer>> mixers = new ArrayList<>();
  private final List<Repeated<AttentionBlock>> attention = new ArrayList<>();
  private final List<Repeated<RecurrentBlock>> recurrent = new ArrayList<>();
  private final List<Repeated<FeedForward>> feedForward = new ArrayList<>();
  private final List<Repeated<Experts>> experts = new ArrayList<>();
  private final Quantity expertLayers;
  private final Quantity outputs;
  private final Quantity vectorTraffic;
  private final Quantity extraKernels;
  private final Quantity state;
  private final Quantity history;

  /** Adds up a list of layers, of which there are {@code count} in all. */
  public Layers(List<Layer> list, Quantity count) {
    this.list = list;
    this.count = count;
    Map<Block, Integer> counts = new LinkedHashMap<>();
    for (Layer layer : list) {
      for (Block block : layer.blocks()) {
        counts.put(block, counts.getOrDefault(block, 0) + layer.count());
      }
    }
    for (Map.Entry<Block, Integer> entry : counts.entrySet()) {
      sort(entry.getKey(), entry.getValue());
    }
    expertLayers = count(experts);
    outputs = Quantity.sum(count(mixers), count(feedForward));
    vectorTraffic = sum(blocks, Block::vectorTraffic);
    extraKernels =
        sum(
            attention,
            block -> block.extraKernels() > 0 ? Quantity.of(block.extraKernels()) : Quantity.ZERO);
    state = sum(recurrent, RecurrentBlock::state);
    history = sum(recurrent, RecurrentBlock::history);
  }

  /** Something of each block, times its count, added up; {@link Quantity#ZERO} for none. */
  @SuppressWarnings("ReferenceEquality")
  public static <B extends Block> Quantity sum(
      List<Repeated<B>> blocks, Function<? super B, Quantity> each) {
    Quantity total = Quantity.ZERO;
    for (int i = 0; i < blocks.size(); i++) {
      Quantity one = each.apply(blocks.get(i).block());
      if (one != Quantity.ZERO) {
        Quantity all = blocks.get(i).count().times(one);
        total = total == Quantity.ZERO ? all : total.plus(all);
      }
    }
    return total;
  }

  public static <B extends Block> Quantity count(List<Repeated<B>> blocks) {
    Quantity total = Quantity.ZERO;
    for (Repeated<B> repeated : blocks) {
      total = Quantity.sum(total, repeated.count());
    }
    return total;
  }

  public Quantity count() {
    return count;
  }

  public List<Layer> list() {
    return list;
  }

  public List<Repeated<Block>> blocks() {
    return blocks;
  }

  public List<Repeated<Mixer>> mixers() {
    return mixers;
  }

  public List<Repeated<AttentionBlock>> attention() {
    return attention;
  }

  public List<Repeated<RecurrentBlock>> recurrent() {
    return recurrent;
  }

  public List<Repeated<FeedForward>> feedForward() {
    return feedForward;
  }

  public List<Repeated<Experts>> expertBlocks() {
    return experts;
  }

  public boolean hasExperts() {
    return !experts.isEmpty();
  }

  /** The first block of experts, in a model that {@link #hasExperts}. */
  public Experts experts() {
    return experts.get(0).block();
  }

  public Quantity expertLayers() {
    return expertLayers;
  }

  /** The mixers and feed-forward blocks. A tensor group adds up the output of each. */
  public Quantity outputs() {
    return outputs;
  }

  /** {@link Block#vectorTraffic} in all layers. */
  public Quantity vectorTraffic() {
    return vectorTraffic;
  }

  /** {@link AttentionBlock#extraKernels} in all layers. */
  public Quantity extraKernels() {
    return extraKernels;
  }

  /** {@link RecurrentBlock#state} in all layers. */
  public Quantity state() {
    return state;
  }

  /** {@link RecurrentBlock#history} in all layers. */
  public Quantity history() {
    return history;
  }

  /** Whether any block keeps something of past tokens, as that of every language model does. */
  public boolean remembers() {
    Quantity cached = sum(attention, block -> block.cached(Quantity.ONE, Quantity.ONE));
    return cached.value() + state.value() + history.value() > 0;
  }

  /** The width of the experts that a token visits, or else of the widest dense block. */
  public Quantity activeWidth() {
    Quantity widest = Quantity.ZERO;
    for (Repeated<FeedForward> repeated : feedForward) {
      Quantity width = repeated.block().activeWidth();
      widest = width.exceeds(widest) ? width : widest;
    }
    return hasExperts() ? experts().activeWidth() : widest;
  }

  /** Whether heads can be dealt out evenly, and KV heads dealt out or copied evenly. */
  public boolean splitsHeads(int tp) {
    for (Repeated<AttentionBlock> repeated : attention) {
      int kvHeads = (int) repeated.block().kvHeads().value();
      if (repeated.block().heads().value() % tp != 0 || (kvHeads % tp != 0 && tp % kvHeads != 0)) {
        return false;
      }
    }
    for (Repeated<RecurrentBlock> repeated : recurrent) {
      if (repeated.block().width.value() % tp != 0) {
        return false;
      }
    }
    return true;
  }

  private void sort(Block block, int times) {
    Quantity repeats = Quantity.of(times);
    if (block instanceof AttentionBlock own) {
      repeats = named(repeats, own.isWindowed() ? "window-layers" : "attention-layers");
      attention.add(new Repeated<>(own, repeats));
    } else if (block instanceof RecurrentBlock own) {
      repeats = named(repeats, "state-layers");
      recurrent.add(new Repeated<>(own, repeats));
    } else if (block instanceof Experts own) {
      repeats = named(repeats, "expert-layers");
      experts.add(new Repeated<>(own, repeats));
    } else if (block instanceof Dense) {
      repeats = named(repeats, "dense-layers");
    }
    if (block instanceof Mixer own) {
      mixers.add(new Repeated<>(own, repeats));
    } else if (block instanceof FeedForward own) {
      feedForward.add(new Repeated<>(own, repeats));
    }
    blocks.add(new Repeated<>(block, repeats));
  }

  private Quantity named(Quantity repeats, String name) {
    return repeats.value() == count.value() ? count : repeats.named(name);
  }
}
