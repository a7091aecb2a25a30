package clusterbook.calculator.estimate.model;

import clusterbook.calculator.layers.Role;

/** A checkpoint's format, as a rule for each tensor. */
interface TensorBits {
  /** The bits of one weight with its scales, as a mean over the layers that have the tensor. */
  double of(Role role, double columns);
}
