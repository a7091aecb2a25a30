package clusterbook.calculator.view;

import clusterbook.calculator.catalog.Catalog;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.inputs.InputValue;
import clusterbook.calculator.quantity.Decimal;
import clusterbook.calculator.quantity.Measure;
import clusterbook.calculator.quantity.Unit;
import clusterbook.calculator.text.Message;
import clusterbook.calculator.text.Notation;
import clusterbook.calculator.text.QuantityReader;
import clusterbook.calculator.text.Refusal;
import clusterbook.calculator.text.Words;
import org.jspecify.annotations.Nullable;

/** Reads what a reader types in a form's field. Internal: this is no part of the core's API. */
public final class FieldText {
  private FieldText() {}

  /**
   * The text in flag notation. Text that the field refuses stays text that a flag refuses, so that
   * a reload never turns a mistake into some other number.
   */
  public static String asFlag(Input input, String typed, Catalog catalog, Notation notation) {
    if (Words.plain(typed).isEmpty()) {
      return "";
    }
    try {
      return read(input, typed, catalog, notation).text();
    } catch (Refusal refusal) {
      return refusal(input, typed, catalog, Notation.FLAG, null) == null
          ? '"' + typed + '"'
          : typed;
    }
  }

  /** Why the field refuses the text, or null if it takes it. */
  public static @Nullable Message refusal(
      Input input, String typed, Catalog catalog, Notation notation) {
    return Words.plain(typed).isEmpty()
        ? null
        : refusal(input, typed, catalog, notation, bareUnit(input, typed, notation));
  }

  /**
   * Whether the text could mean something else too, so that the field should say how it read it.
   */
  static boolean hasTwoReadings(Input input, String typed, Notation notation) {
    if (input.type() == Input.Type.CLAIM) {
      return QuantityReader.isAmbiguous(typed) || !Double.isNaN(bareNumber(typed, notation));
    }
    double bare = input.measure() == Measure.SHARE ? bareNumber(typed, notation) : Double.NaN;
    return input.type() == Input.Type.QUANTITY
        && (QuantityReader.isAmbiguous(typed) || (bare > 0 && bare <= 1));
  }

  private static InputValue read(Input input, String typed, Catalog catalog, Notation notation) {
    return InputValue.read(input, typed, catalog, notation, bareUnit(input, typed, notation));
  }

  private static @Nullable Message refusal(
      Input input, String typed, Catalog catalog, Notation notation, @Nullable Unit bare) {
    try {
      InputValue.read(input, typed, catalog, notation, bare);
      return null;
    } catch (Refusal refusal) {
      return refusal.message();
    }
  }

  /** Engines' own flags give a share as 0.9, and nobody who types that means 0.9%. */
  private static @Nullable Unit bareUnit(Input input, String typed, Notation notation) {
    return input.measure() == Measure.SHARE && bareNumber(typed, notation) < 1
        ? null
        : input.fieldUnit();
  }

  private static double bareNumber(String typed, Notation notation) {
    return Decimal.parse(Words.plain(typed).replace(notation.decimalMark(), '.'), 1);
  }
}
