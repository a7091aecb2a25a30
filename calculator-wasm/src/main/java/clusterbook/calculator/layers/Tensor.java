package clusterbook.calculator.layers;

import clusterbook.calculator.quantity.Quantity;

/**
 * Internal: one weight matrix.
 *
 * @param rows its outputs
 * @param columns its inputs: the length of a row, along which formats group their weights
 */
public record Tensor(Role role, Quantity rows, Quantity columns) {
  public Quantity parameters() {
    return rows.times(columns);
  }
}
