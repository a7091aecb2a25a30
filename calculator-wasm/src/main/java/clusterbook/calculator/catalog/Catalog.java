package clusterbook.calculator.catalog;

import clusterbook.calculator.json.JsonObject;
import clusterbook.calculator.text.Message;
import clusterbook.calculator.text.Refusal;
import clusterbook.calculator.text.Suggestions;
import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The hardware, models, prices and constants that calculators work from. It is read from JSON that
 * the generator makes of {@code data/}, so a change there needs no new build of the core.
 */
public final class Catalog {
  /** The key beside the folders that lists, for each, the ids that the site hides. */
  public static final String HIDDEN = "hidden";

  /** The key and the folder of a site's own model families, which no calculator reads. */
  public static final String FAMILIES = "families";

  private static final String HUB = "huggingface.co/";

  private final JsonObject data;

  /** Replaced whole and never changed, since a build's threads share a catalogue. */
  private volatile Map<String, ModelShape> shapes = new HashMap<>();

  private Catalog(JsonObject data) {
    this.data = data;
  }

  /** From an object of folders, each an object of items by id, with quantities in base units. */
  public static Catalog of(JsonObject data) {
    return new Catalog(data);
  }

  /** A model's shape, whose layers are read and added up once for all estimates. */
  public ModelShape shape(Item model) {
    ModelShape shape = shapes.get(model.id());
    if (shape == null) {
      shape = ModelShape.of(model.fields(), model.id());
      Map<String, ModelShape> more = new HashMap<>(shapes);
      more.put(model.id(), shape);
      shapes = more;
    }
    return shape;
  }

  public JsonObject families() {
    return data.object(FAMILIES);
  }

  public List<String> ids(Kind kind) {
    return data.object(kind.folder()).keys();
  }

  /** The ids that lists offer. One that the site hides still works where something names it. */
  public List<String> offered(Kind kind) {

    List<String> offered = new ArrayList<>();
    for (String id : ids(kind)) {
      if (!hides(kind, id)) {
        offered.add(id);
      }
    }
    return offered;
  }

  public boolean hides(Kind kind, String id) {
    return data.object(HIDDEN).list(kind.folder()).contains(id);
  }

  public List<Item> items(Kind kind) {
    List<Item> items = new ArrayList<>();
    for (String id : ids(kind)) {
      items.add(get(kind, id));
    }
    return items;
  }

  public @Nullable Item find(Kind kind, String id) {
    JsonObject folder = data.object(kind.folder());
    if (folder.has(id)) {
      return new Item(kind, id, folder.object(id));
    }
    return kind == Kind.LINK ? NarrowPcie.find(folder, id) : null;
  }

  /**
   * The item with this id in any letter case, or a {@link Refusal} that names the nearest. A model
   * also answers to its Hugging Face name and its aliases.
   */
  public Item get(Kind kind, String id) {
    Item item = find(kind, id);
    item = item == null ? find(kind, Words.lower(id)) : item;
    item = item == null && kind == Kind.MODEL ? modelNamed(Words.lower(id)) : item;
    if (item != null) {
      return item;
    }
    Message what = Message.of("kind." + kind.key());
    String nearest = Suggestions.nearestProduct(id, offered(kind));
    throw nearest == null
        ? new Refusal(
            "error.unknown-item", what, Words.excerpt(id), Words.join(offered(kind), ", "))
        : new Refusal("error.unknown-item-near", what, Words.excerpt(id), nearest);
  }

  /** A Hugging Face name may come without its owner, or as the address of its page. */
  private @Nullable Item modelNamed(String typed) {
    int page = typed.indexOf(HUB);
    String name =
        page < 0 ? typed : Words.join(Words.split(typed.substring(page + HUB.length()), '/'), "/");
    for (Item model : items(Kind.MODEL)) {
      List<Object> names = new ArrayList<>(model.fields().list("aliases"));
      names.add(model.fields().get("repo"));
      for (Object known : names) {
        String whole = known instanceof String text ? Words.lower(text) : null;
        if (whole != null
            && (whole.equals(name) || whole.substring(whole.indexOf('/') + 1).equals(name))) {
          return model;
        }
      }
    }
    return null;
  }
}
