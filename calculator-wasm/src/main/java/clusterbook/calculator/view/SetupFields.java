package clusterbook.calculator.view;

import clusterbook.calculator.inputs.Group;
import clusterbook.calculator.inputs.Input;
import clusterbook.calculator.text.Language;
import clusterbook.calculator.text.Words;
import java.util.List;

/** One set-up of a comparison in a form: its main overrides, and the others folded. */
final class SetupFields {
  private static final List<String> MAIN =
      Words.split("gpu gpus link price network nics-per-node", ' ');

  /** Any other override gets a field once an attribute, a link or an error names it. */
  private static final List<String> MORE =
      Words.split(
          "model weights kv-cache precision method concurrency engine framework tp pp ep zero"
              + " algorithm system gpus-per-node p2p oversubscription",
          ' ');

  private final char letter;
  private final Language language;
  private final StringBuilder main = new StringBuilder();
  private final StringBuilder more = new StringBuilder();
  private int chosen;
  private int chosenInMore;

  SetupFields(char letter, Language language) {
    this.letter = letter;
    this.language = language;
  }

  boolean owns(Input input) {
    return input.group() == Group.SETUP && input.name().charAt(0) == letter;
  }

  static boolean isUsual(Input input) {
    return MAIN.contains(input.topic()) || MORE.contains(input.topic());
  }

  void add(Input input, String field, boolean set) {
    boolean isMain = MAIN.contains(input.topic());
    (isMain ? main : more).append(field);
    chosen += set ? 1 : 0;
    chosenInMore += set && !isMain ? 1 : 0;
  }

  /** The third and fourth stay folded until they are used. */
  String html() {
    if (main.length() == 0) {
      return "";
    }
    String id = "setup-" + letter;
    String title = language.text("view.setup", language.label(id));
    String others = Html.section("div", "cb-fields", more);
    String fields =
        Html.section("div", "cb-fields", main)
            + FormHtml.fold(
                id + "-more",
                FormHtml.counted(language.text("view.more"), chosenInMore),
                others,
                chosenInMore > 0);
    String group = Html.wrap("div", fields, "role", "group", "aria-label", title);
    return FormHtml.fold(id, FormHtml.counted(title, chosen), group, letter < 'c' || chosen > 0);
  }
}
