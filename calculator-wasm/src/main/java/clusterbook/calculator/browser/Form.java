package clusterbook.calculator.browser;

import clusterbook.calculator.calculators.Calculator;
import clusterbook.calculator.catalog.Catalog;
import clusterbook.calculator.inputs.CustomModel;
import clusterbook.calculator.inputs.Declaration;
import clusterbook.calculator.inputs.Group;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.inputs.InputError;
import clusterbook.calculator.inputs.InputException;
import clusterbook.calculator.inputs.Request;
import clusterbook.calculator.json.JsonObject;
import clusterbook.calculator.text.Message;
import clusterbook.calculator.text.Notation;
import clusterbook.calculator.text.Refusal;
import clusterbook.calculator.view.FieldText;
import clusterbook.calculator.view.FormState;
import clusterbook.calculator.view.Locks;
import clusterbook.calculator.view.Selection;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The state of one live form. Results depend on its {@link Choices} alone, so a link that holds
 * those gives the same form again. The rest is what the page shows and where it started from.
 */
final class Form {

  private static final String MODEL = ConfigPaste.MODEL;

  private final Calculator calculator;
  private final Declaration declared;
  private final Catalog catalog;
  private final Locks locks;
  private final ConfigPaste paste;
  private final Choices choices;

  /** The text that stands in a field as the reader typed it; for the model, a pasted config. */
  private final Map<String, String> typed;

  /** The author's attributes as they are written. */
  private final Map<String, String> attributes;

  /** The choices that a fresh page starts with: the attributes, and the values of locked inputs. */
  private Map<String, String> start;

  /** {@code configReader} gives the shape inputs of a config.json, or throws a {@link Refusal}. */
  Form(
      Calculator calculator,
      Catalog catalog,
      Locks locks,
      Function<String, Map<String, String>> configReader,
      JsonObject state) {
    this.calculator = calculator;
    this.declared = Declaration.of(calculator.inputs());
    this.catalog = catalog;
    this.locks = locks;
    paste = new ConfigPaste(configReader, state.object("paste"));
    choices = new Choices(declared, catalog, state.object("chosen").texts());
    typed = state.object("typed").texts();
    attributes = state.object("attributes").texts();
    start = state.object("start").texts();
  }

  /** The script keeps this, and hands it back with its next request. */
  Map<String, Object> toJson() {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("chosen", choices.all());
    json.put("typed", typed);
    json.put("attributes", attributes);
    json.put("start", start);
    json.put("paste", paste.toJson());
    return json;
  }

  /**
   * Applies only what has changed, so the reader's other edits stay. An empty value is a removal.
   */
  void setAttributes(Map<String, String> changes) {
    boolean fresh = start.isEmpty() && choices.all().isEmpty();
    attributes.putAll(changes);
    Map<String, String> before = start;
    start = withLockedValues(withoutBlanks(paste.expand(attributes, declared)));
    Map<String, String> either = new LinkedHashMap<>(before);
    either.putAll(start);
    Map<String, String> changed = new LinkedHashMap<>();
    for (String name : either.keySet()) {
      String old = before.getOrDefault(name, "");
      String now = start.getOrDefault(name, "");
      // A lock that comes or goes leaves alone what the reader has chosen meanwhile.
      boolean edited = !choices.all().getOrDefault(name, "").equals(old);
      if (!now.equals(old) && !(edited && !attributes.containsKey(name))) {
        changed.put(name, now);
      }
    }
    for (Map.Entry<String, String> change : changed.entrySet()) {
      Input input = declared.named(change.getKey());
      if (!fresh && input != null && !change.getValue().equals(CustomModel.ID)) {
        choices.choose(input, change.getValue());
      }
    }
    // Attributes that conflict with each other are the author's mistake, and get their error.
    putAll(changed);
  }

  /** Replaces every choice, except for locked inputs that {@code inputs} leaves out. */
  void load(Map<String, String> inputs) {
    typed.clear();
    choices.all().clear();
    for (Input input : declared) {
      if (locks.covers(input, start)) {
        choices.put(input.name(), start.getOrDefault(input.name(), ""));
      }
    }
    putAll(paste.expand(declaredOf(inputs, Locks.NONE), declared));
  }

  /** A query string holds other people's parameters too, so only the declared ones count. */
  void followLink(Map<String, String> parameters) {
    putAll(paste.expand(declaredOf(parameters, locks), declared));
  }

  /** Takes field values by the name of their control. */
  void edit(Map<String, String> edits, Notation notation) {
    for (Map.Entry<String, String> edit : edits.entrySet()) {
      boolean pasted = edit.getKey().equals(MODEL + FormState.CONFIG_SUFFIX);
      Input input = declared.named(pasted ? MODEL : edit.getKey());
      if (input == null || locks.covers(input, choices.all())) {
        continue;
      }
      if (pasted) {
        paste(edit.getValue());
      } else {
        edit(input, edit.getValue(), notation);
      }
      // A reader cannot mend an author's unknown attribute, and must not be locked out by it.
      for (String name : new ArrayList<>(choices.all().keySet())) {
        if (declared.named(name) == null) {
          choices.put(name, "");
        }
      }
    }
  }

  private void edit(Input input, String text, Notation notation) {
    String value = input.isTyped() ? FieldText.asFlag(input, text, catalog, notation) : text;
    Map<String, String> further = calculator.alongWith(input, value, choices.all(), notation);
    choices.choose(input, value);
    for (Map.Entry<String, String> more : declaredOf(further, locks).entrySet()) {
      choices.put(more.getKey(), more.getValue());
    }
    typed.remove(input.name());
    // A box of lines shows its chosen text, and once emptied must not fill with the example again.
    if (input.isTyped() || (input.type() == Input.Type.TEXT && text.trim().isEmpty())) {
      typed.put(input.name(), text);
    }
    if (input.type() == Input.Type.MODEL) {
      forgetTypedShape();
    }
  }

  /** Leaves an input to the calculator again. */
  void reset(String name, Notation notation) {
    edit(Map.of(name, ""), notation);
    typed.remove(name);
  }

  private void paste(String text) {
    paste.edit(typed.getOrDefault(MODEL, ""), text, choices);
    forgetTypedShape();
    typed.put(MODEL, text);
  }

  private void forgetTypedShape() {
    for (Input input : declared) {
      if (input.group() == Group.SHAPE) {
        typed.remove(input.name());
      }
    }
  }

  /** The chosen inputs that a link may hold. One that is empty unsets an attribute. */
  Map<String, String> address() {
    Map<String, String> address = new LinkedHashMap<>();
    for (Input input : declared) {
      String value = choices.all().get(input.name());
      if (!input.isPrivate() && (value != null || start.containsKey(input.name()))) {
        address.put(input.name(), value == null ? "" : value);
      }
    }
    return address;
  }

  Map<String, String> chosen() {
    return choices.all();
  }

  FormState view(Map<String, String> used) {
    return new FormState(choices.all(), typed, used);
  }

  /** What is chosen, as the calculator takes it, or an {@link InputException}. */
  Request request(Notation notation) {
    List<InputError> errors = new ArrayList<>();
    // The field's own reading explains a mistake better than that of its text as a flag.
    for (Map.Entry<String, String> text : typed.entrySet()) {
      Input input = Declaration.of(calculator.inputsFor(choices.all())).named(text.getKey());
      Message refusal =
          input != null && input.isTyped()
              ? FieldText.refusal(input, text.getValue(), catalog, notation)
              : null;
      if (refusal != null) {
        errors.add(new InputError(text.getKey(), refusal));
      }
    }
    InputError unread = paste.error(choices.all());
    if (unread != null) {
      errors.add(unread);
    }
    Map<String, String> rest = new LinkedHashMap<>(choices.all());
    for (InputError error : errors) {
      rest.remove(error.input());
    }
    try {
      Request request = requestFor(rest);
      if (errors.isEmpty()) {
        return request;
      }
    } catch (InputException refused) {
      errors.addAll(refused.errors());
    }
    throw new InputException(errors);
  }

  /** Another workload's inputs stay in the form, to come back with it. */
  private Request requestFor(Map<String, String> chosen) {
    Declaration applying = Declaration.of(calculator.inputsFor(chosen));
    Map<String, String> given = new LinkedHashMap<>();
    for (Map.Entry<String, String> choice : chosen.entrySet()) {
      if (applying.named(choice.getKey()) != null || declared.named(choice.getKey()) == null) {
        given.put(choice.getKey(), choice.getValue());
      }
    }
    return Request.of(applying, given, catalog, Notation.FLAG);
  }

  /** A locked input that the author left open keeps the value that their own inputs give it. */
  private Map<String, String> withLockedValues(Map<String, String> authored) {
    if (locks.names().isEmpty() || locks.names().contains(Selection.ALL)) {
      return authored;
    }
    Map<String, String> pinned = new LinkedHashMap<>();
    try {
      Request request = requestFor(authored);
      // What a search settles is its answer, and no input.
      if (calculator.start(request) == null) {
        pinned.putAll(locks.values(declared, calculator.answer(request.withoutSweeps())));
      }
    } catch (InputException shownWithTheResult) {
      return authored;
    }
    pinned.putAll(authored);
    return pinned;
  }

  private void putAll(Map<String, String> inputs) {
    for (Map.Entry<String, String> input : inputs.entrySet()) {
      typed.remove(input.getKey());
      choices.put(input.getKey(), input.getValue());
    }
  }

  private Map<String, String> declaredOf(Map<String, String> inputs, Locks except) {
    Map<String, String> kept = new LinkedHashMap<>();
    for (Map.Entry<String, String> entry : inputs.entrySet()) {
      Input input = declared.named(entry.getKey());
      if (input != null && !except.covers(input, start)) {
        kept.put(entry.getKey(), entry.getValue());
      }
    }
    return kept;
  }

  private static Map<String, String> withoutBlanks(Map<String, String> inputs) {
    Map<String, String> kept = new LinkedHashMap<>();
    for (Map.Entry<String, String> input : inputs.entrySet()) {
      if (!input.getValue().trim().isEmpty()) {
        kept.put(input.getKey(), input.getValue());
      }
    }
    return kept;
  }
}
