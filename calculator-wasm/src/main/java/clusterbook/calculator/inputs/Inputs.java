package clusterbook.calculator.inputs;

import clusterbook.calculator.catalog.Catalog;
import clusterbook.calculator.catalog.Item;
import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.text.Notation;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A request that a calculator changes in place as it derives values.
 *
 * @deprecated Use {@link Request}, to which every method forwards.
 */
@Deprecated
public final class Inputs {
  private Request request;

  public Inputs(Request request) {
    this.request = request;
  }

  public static Inputs read(
      List<Input> declared, Map<String, String> typed, Catalog catalog, Notation notation) {
    return new Inputs(Request.read(declared, typed, catalog, notation));
  }

  /** The request as it stands now. */
  public Request request() {
    return request;
  }

  /** Takes over what a forwarded call has derived. */
  public Request update(Request derived) {
    request = derived;
    return request;
  }

  public Inputs forAnother(List<Input> declaration, Map<String, String> changes) {
    return new Inputs(
        request.forAnother(
            declaration, PastedConfig.expand(declaration, changes, request.catalog())));
  }

  public Inputs with(Map<String, String> changes) {
    return forAnother(request.declared(), changes);
  }

  public Inputs withoutSweeps() {
    request = request.withoutSweeps();
    return this;
  }

  public boolean wantsSweeps() {
    return request.wantsSweeps();
  }

  public Catalog catalog() {
    return request.catalog();
  }

  public boolean isGiven(Input input) {
    return request.isChosen(input);
  }

  public String text(Input input) {
    return request.text(input);
  }

  public String textOr(Input input, String derived) {
    return update(request.derive(input, derived)).has(input) ? text(input) : derived;
  }

  public String takePrivately(Input input) {
    String text = isGiven(input) ? text(input) : "";
    request = request.withholding(input);
    return text;
  }

  public boolean flagOr(Input input, boolean derived) {
    return textOr(input, derived ? "true" : "false").equals("true");
  }

  public Quantity quantity(Input input) {
    return request.quantity(input);
  }

  public Quantity quantityOr(Input input, Quantity derived) {
    return update(request.derive(input, derived)).has(input)
        ? quantity(input)
        : derived.named(input.name());
  }

  public @Nullable Quantity override(Input input) {
    return isGiven(input) ? quantity(input) : null;
  }

  public Item item(Input input) {
    return request.item(input);
  }

  public Item itemOr(Input input, String derivedId) {
    return update(request.derive(input, derivedId)).item(input);
  }

  public void record(Input input, String text) {
    record(input, new InputValue(text, null));
  }

  public void record(Input input, InputValue value) {
    request = request.using(input, value);
  }

  public Map<String, InputValue> used() {
    return request.values();
  }
}
