package clusterbook.calculator.layers;

import java.util.List;

/**
 * Internal: {@code count} layers that have the same blocks. Layers of different kinds may alternate
 * in the model; a list has each kind once, in the order of their first layers.
 */
public record Layer(int count, List<Block> blocks) {}
