package clusterbook.site.data;

import clusterbook.calculator.catalog.Kind;
import clusterbook.calculator.quantity.Measure;
import java.util.List;

/** What may stand after a key in a data file. */
sealed interface FieldType {
  /** A quantity with its unit. The limits, in base units, keep every formula finite. */
  record Amount(Measure measure, double min, double max) implements FieldType {}

  /** Any text, kept as written. */
  record Text() implements FieldType {}

  /** A list of texts. */
  record Texts() implements FieldType {}

  /** {@code true} or {@code false}. */
  record Flag() implements FieldType {}

  /** A day, month or year in ISO form, or {@code undated}. */
  record Date() implements FieldType {}

  /** One of a few words. */
  record Choice(List<String> words) implements FieldType {}

  /** The id of another item. */
  record Reference(Kind kind) implements FieldType {}

  /** Nested keys, whose paths read {@code flops.fp8}. */
  record Group(List<Field> fields) implements FieldType {}

  /** Web addresses, and the marks {@code second-hand} and {@code unverified}. */
  record Sources() implements FieldType {}

  /** Names of the item's own fields. */
  record OwnFields() implements FieldType {}

  /** Named constants, each with a value and a meaning. */
  record Constants() implements FieldType {}

  /** For each measured figure, the factors that give the ends of an estimate's 80% range. */
  record Ranges() implements FieldType {}
}
