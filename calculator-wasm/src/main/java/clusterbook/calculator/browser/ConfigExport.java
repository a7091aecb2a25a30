package clusterbook.calculator.browser;

import clusterbook.calculator.families.FamilyTable;
import clusterbook.calculator.inputs.PastedConfig;
import clusterbook.calculator.json.Json;
import clusterbook.calculator.json.JsonObject;
import clusterbook.calculator.text.Refusal;
import java.util.Map;
import org.teavm.jso.JSExport;

/**
 * The entry class of configs.js, which a page downloads when someone pastes a config.json.
 * Internal: this is no part of the core's API.
 */
public final class ConfigExport {
  private ConfigExport() {}

  /**
   * Gives JSON with the config's shape as {@code inputs}, or with a {@code refusal}.
   *
   * @param families the text of families.json
   */
  @JSExport
  public static String read(String text, String families) {
    FamilyTable table = new FamilyTable(JsonObject.parse(families));
    try {
      return Json.write(Map.of("inputs", PastedConfig.inputs(text, table)));
    } catch (Refusal refusal) {
      return Json.write(Map.of("refusal", MessageJson.write(refusal.message())));
    }
  }
}
