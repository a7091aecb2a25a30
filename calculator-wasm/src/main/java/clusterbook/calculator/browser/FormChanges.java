package clusterbook.calculator.browser;

import clusterbook.calculator.calculators.Calculator;
import clusterbook.calculator.catalog.Catalog;
import clusterbook.calculator.catalog.Item;
import clusterbook.calculator.catalog.Kind;
import clusterbook.calculator.catalog.ModelShape;
import clusterbook.calculator.catalog.ShapeField;
import clusterbook.calculator.inputs.Group;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.view.FormState;
import java.util.ArrayList;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Changes a form's state as its attributes, the page's address and the reader's edits ask. */
final class FormChanges {
  private final Calculator calculator;
  private final FormState state;
  private final Catalog catalog;

  FormChanges(Calculator calculator, FormState state, Catalog catalog) {
    this.calculator = calculator;
    this.state = state;
    this.catalog = catalog;
  }

  /** An empty value is an attribute that was removed. An unknown name stays, to be reported. */
  void setAttributes(Map<String, String> attributes) {
    for (Map.Entry<String, String> attribute : attributes.entrySet()) {
      Input input = declared(attribute.getKey());
      if (input != null && input.type() == Input.Type.MODEL) {
        leaveCustomShape(input, attribute.getValue());
      }
    }
    for (Map.Entry<String, String> attribute : attributes.entrySet()) {
      give(attribute.getKey(), attribute.getValue());
    }
  }

  /** A query string holds other people's parameters too, so only the declared ones count. */
  void followLink(Map<String, String> parameters) {

    for (Input input : calculator.inputs()) {
      String value = parameters.get(input.name());
      if (value != null) {
        give(input.name(), value);
      }
    }
  }

  /** Field values by the name of their control. */
  void edit(Map<String, String> edits) {
    for (Input input : calculator.inputs()) {
      String value = edits.get(input.name());
      String config = edits.get(input.name() + FormState.CONFIG_SUFFIX);
      boolean typed = input.isTyped() || input.type() == Input.Type.TEXT;
      if (value != null && typed) {
        state.given().remove(input.name());
        state.used().remove(input.name());
        state.typed().put(input.name(), value);
      } else if (value != null && input.type() == Input.Type.MODEL) {
        chooseModel(input, value);
      } else if (value != null) {
        give(input.name(), value);
      } else if (config != null) {
        paste(input, config);
      }
    }
    if (!edits.isEmpty()) {
      dropUnknownAttributes();
    }
  }

  private void give(String name, String value) {
    state.typed().remove(name);
    if (value.trim().isEmpty()) {
      state.given().remove(name);
    } else {
      state.given().put(name, value);
    }
  }

  private void paste(Input model, String config) {
    if (state.given(model).indexOf('{') >= 0) {
      state.given().remove(model.name());
    }
    state.typed().put(model.name(), config);
  }

  private void chooseModel(Input model, String id) {
    clearShape();
    give(model.name(), id);
    if (!id.equals(FormState.CUSTOM_MODEL)) {
      return;
    }
    // A custom shape starts as the model before it. A result records a pasted one as its shape.
    Item before = catalog.find(Kind.MODEL, state.used().getOrDefault(model.name(), ""));
    ModelShape shape = before == null ? null : ModelShape.of(before.fields(), before.id());
    for (ShapeField field : ShapeField.values()) {
      if (shape == null) {
        give(field.key(), state.used().getOrDefault(field.key(), ""));
      } else if (!shape.isImplied(field)) {
        give(field.key(), shape.text(field));
      }
    }
  }

  private void leaveCustomShape(Input model, String next) {
    if (state.given(model).equals(FormState.CUSTOM_MODEL) && !next.equals(FormState.CUSTOM_MODEL)) {
      clearShape();
    }
  }

  private void clearShape() {
    for (Input input : calculator.inputs()) {
      if (input.group() == Group.SHAPE) {
        give(input.name(), "");
      }
    }
  }

  /** A reader cannot mend an author's attribute, and must not be locked out by it. */
  private void dropUnknownAttributes() {
    for (String name : new ArrayList<>(state.given().keySet())) {
      if (declared(name) == null) {
        state.given().remove(name);
      }
    }
  }

  private @Nullable Input declared(String name) {
    for (Input input : calculator.inputs()) {
      if (input.name().equals(name)) {
        return input;
      }
    }
    return null;
  }
}
