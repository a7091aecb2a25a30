package clusterbook.calculator.estimate.model;

import static clusterbook.calculator.catalog.ShapeField.POSITIONS;
import static clusterbook.calculator.catalog.ShapeField.TIED_EMBEDDINGS;
import static clusterbook.calculator.catalog.ShapeField.VECTOR_PARAMETERS;

import clusterbook.calculator.catalog.ModelShape;
import clusterbook.calculator.layers.Block;
import clusterbook.calculator.layers.Layers;
import clusterbook.calculator.layers.Mixer;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.quantity.Unit;
import java.util.List;
import java.util.function.Function;

/**
 * A model's parameters by part. A part that the model lacks is {@link Quantity#ZERO}.
 *
 * @param mixing attention and state layers: what mixes tokens with each other
 * @param feedForward the blocks that every token visits: dense ones, shared experts and routers
 * @param experts the routed experts, and {@code activeExperts} those that one token visits
 * @param table one table of the vocabulary; {@code embeddings} is all such tables
 * @param multiplied those that one token is multiplied by: the active ones, less mere look-ups
 */
public record Parameters(
    Quantity mixing,
    Quantity feedForward,
    Quantity experts,
    Quantity activeExperts,
    Quantity table,
    Quantity embeddings,
    Quantity vectors,
    Quantity total,
    Quantity active,
    Quantity multiplied) {

  public static Parameters of(ModelShape shape) {
    Layers layers = shape.layers();
    Quantity hidden = shape.hiddenSize();
    Quantity mixing =
        Quantity.sum(
            part(layers.attention(), Parameters::oneAttention, "attention-parameters"),
            part(layers.recurrent(), Block::commonParameters, "state-parameters"));
    Quantity feedForward =
        part(
            layers.blocks(),
            block -> block instanceof Mixer ? Quantity.ZERO : block.commonParameters(),
            "feed-forward-parameters");
    Quantity experts =
        part(
            layers.expertBlocks(),
            block -> block.count().times(block.oneExpert()),
            "expert-parameters");
    Quantity chosen =
        part(
            layers.expertBlocks(),
            block -> block.active().times(block.oneExpert()),
            "chosen-parameters");
    Quantity table = counted(shape.vocabSize().times(hidden), "table-parameters");
    Quantity tables = shape.has(TIED_EMBEDDINGS) ? table : table.times(2);
    Quantity positions = shape.has(POSITIONS) ? shape.get(POSITIONS).times(hidden) : Quantity.ZERO;
    Quantity layerTables = Layers.sum(layers.blocks(), Block::tableParameters);
    Quantity embeddings =
        counted(Quantity.sum(tables, positions, layerTables), "embedding-parameters");
    Quantity vectors = shape.get(VECTOR_PARAMETERS);
    Quantity common = Quantity.sum(mixing, feedForward, vectors);
    return new Parameters(
        mixing,
        feedForward,
        experts,
        chosen,
        table,
        embeddings,
        vectors,
        counted(Quantity.sum(common, experts, embeddings), "parameters"),
        counted(Quantity.sum(common, chosen, embeddings), "active-parameters"),
        counted(Quantity.sum(common, chosen, table), "multiplied-parameters"));
  }

  /** A multiplication and an addition for each parameter; attention over the context is extra. */
  public Quantity flopPerToken() {
    return multiplied.times(Unit.FLOP.withValue(2)).named("flop-per-token");
  }

  private static Quantity oneAttention(Block block) {
    return counted(block.commonParameters(), "attention-layer-parameters");
  }

  private static <B extends Block> Quantity part(
      List<Layers.Repeated<B>> blocks, Function<B, Quantity> each, String name) {
    Quantity sum = Layers.sum(blocks, each);
    return sum.value() == 0 ? Quantity.ZERO : counted(sum, name);
  }

  private static Quantity counted(Quantity count, String name) {
    return count.as(Measure.PARAMETERS).named(name);
  }
}
