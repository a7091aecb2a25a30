/**
 * A model as a list of layers. A layer is a few blocks: usually a mixer, which carries information
 * between tokens, and a feed-forward block. Each kind of block is one class that gives its tensors,
 * its arithmetic and its cache, for training and serving alike. {@code BlockKind} lists the kinds,
 * {@code LayerList} reads their notation, and {@code Layers} adds them up.
 *
 * <p>Internal: this package is no part of the core's API.
 */
package clusterbook.calculator.layers;
