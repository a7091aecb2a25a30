package clusterbook.calculator.inputs;

import clusterbook.calculator.catalog.Catalog;
import clusterbook.calculator.catalog.Kind;
import clusterbook.calculator.json.JsonObject;
import clusterbook.calculator.text.Message;
import clusterbook.calculator.text.Notation;
import clusterbook.calculator.text.Refusal;
import clusterbook.calculator.text.Suggestions;
import clusterbook.calculator.text.Words;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The inputs of one calculator, in the order of its form. It finds an input by its name, and has
 * read the declared defaults once for all requests.
 */
public final class Declaration extends AbstractList<Input> {
  private final Input[] inputs;
  private final Map<String, Integer> positions = new HashMap<>();

  /** A default that names a catalogue item is left to each request, as a site may hide it. */
  private final @Nullable InputValue[] defaults;

  private Declaration(List<Input> declared) {
    inputs = declared.toArray(new Input[0]);
    defaults = new InputValue[inputs.length];
    Catalog none = Catalog.of(JsonObject.of(null));
    for (int i = 0; i < inputs.length; i++) {
      Input input = inputs[i];
      positions.put(input.name(), i);
      String fallback = input.fallback();
      if (fallback != null && input.items() == null) {
        defaults[i] = InputValue.read(input, fallback, none, Notation.FLAG);
      }
    }
  }

  public static Declaration of(List<Input> inputs) {
    return inputs instanceof Declaration declaration ? declaration : new Declaration(inputs);
  }

  @Override
  public Input get(int index) {
    return inputs[index];
  }

  @Override
  public int size() {
    return inputs.length;
  }

  public @Nullable Input named(String name) {
    int position = position(name);
    return position < 0 ? null : inputs[position];
  }

  /** Where an input stands, or -1 if it is not declared. */
  int position(String name) {
    Integer position = positions.get(name);
    return position == null ? -1 : position;
  }

  /** A new array with the default of each input that has one. */
  @Nullable InputValue[] defaults(Catalog catalog) {
    @Nullable InputValue[] values = defaults.clone();
    for (int i = 0; i < inputs.length; i++) {
      String id = inputs[i].fallback();
      Kind items = inputs[i].items();
      if (id != null && items != null) {
        boolean replaced = catalog.hides(items, id) && !catalog.offered(items).isEmpty();
        values[i] = new InputValue(replaced ? catalog.offered(items).get(0) : id, null);
      }
    }
    return values;
  }

  /** The refusal of a name that is not declared, with the nearest one that is. */
  Refusal unknown(String name) {
    List<String> names = new ArrayList<>();
    List<String> listed = new ArrayList<>();
    for (Input input : inputs) {
      names.add(input.name());
      if (input.group() != Group.SETUP) {
        listed.add(input.name());
      }
    }
    String nearest = Suggestions.nearest(name, names);
    Message what = Message.of("kind.input");
    return nearest == null
        ? new Refusal("error.unknown-item", what, Words.excerpt(name), Words.join(listed, ", "))
        : new Refusal("error.unknown-item-near", what, Words.excerpt(name), nearest);
  }

  /** Collects inputs as their constants are initialised, so that none has to be listed again. */
  public static final class Builder {
    private final List<Input> inputs = new ArrayList<>();

    /** Declares one of the calculator's own inputs. */
    public Input declare(Input input) {
      inputs.add(input);
      return input;
    }

    /** Takes in inputs that several calculators share. */
    public Builder include(List<Input> shared) {
      inputs.addAll(shared);
      return this;
    }

    public Declaration build() {
      return new Declaration(inputs);
    }
  }
}
