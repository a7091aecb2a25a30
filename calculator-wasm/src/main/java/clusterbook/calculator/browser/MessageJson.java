package clusterbook.calculator.browser;

import clusterbook.calculator.quantity.Quantity;
import clusterbook.calculator.text.Message;
import java.util.ArrayList;
import java.util.List;

/** A message as a JSON list of its key and its arguments, to pass between two downloads. */
final class MessageJson {
  private MessageJson() {}

  static List<Object> write(Message message) {
    List<Object> json = new ArrayList<>(List.of(message.key()));
    for (Object argument : message.arguments()) {
      if (argument instanceof Message inner) {
        json.add(write(inner));
      } else {
        json.add(argument instanceof Quantity quantity ? (Object) quantity.value() : argument);
      }
    }
    return json;
  }

  static Message read(Object json) {
    List<Object> parts = new ArrayList<>();
    for (Object part : (List<?>) json) {
      parts.add(part instanceof List<?> ? read(part) : part);
    }
    return new Message((String) parts.remove(0), parts);
  }
}
