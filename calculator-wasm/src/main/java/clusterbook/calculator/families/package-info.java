/**
 * Reads a Hugging Face config.json as a model's shape. What a {@code model_type} means is data: a
 * family is a set of named rules, each a small expression over the config's keys. No calculator
 * reaches this package, so browsers download it only when someone pastes a config.
 *
 * <p>Internal: this package is no part of the core's API.
 */
package clusterbook.calculator.families;
