package clusterbook.site.data;

import clusterbook.calculator.catalog.Kind;
import clusterbook.calculator.text.Words;
import clusterbook.site.problems.Problems;
import clusterbook.site.source.YamlNode.Entry;
import clusterbook.site.source.YamlNode.Mapping;
import clusterbook.site.source.YamlNode.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Checks one data file against its kind's schema, and keeps the values that pass. */
final class ItemReader {
  private static final Pattern WEB_ADDRESS = Pattern.compile("https?://[^\\s/]\\S*");

  private final Kind kind;
  private final String id;
  private final ScalarReader scalars;
  private final Problems problems;
  private final Nodes nodes;
  private final List<DataValue> values = new ArrayList<>();

  private ItemReader(Kind kind, String id, ScalarReader scalars) {
    this.kind = kind;
    this.id = id;
    this.scalars = scalars;
    this.problems = scalars.problems();
    this.nodes = new Nodes(problems);
  }

  static DataItem read(Kind kind, String id, Mapping file, ScalarReader scalars) {
    ItemReader reader = new ItemReader(kind, id, scalars);
    reader.readFields("", Schema.of(kind), file);
    return new DataItem(kind, id, file.position(), List.copyOf(reader.values));
  }

  private void readFields(String prefix, List<Field> fields, Mapping mapping) {
    nodes.checkKeys(
        mapping,
        fields.stream().map(Field::key).toList(),
        fields.stream().filter(Field::required).map(Field::key).toList());
    // In the schema's order, so that the order of a file's keys never changes the output.
    for (Field field : fields) {
      for (Entry entry : mapping.entries()) {
        if (entry.key().equals(field.key())) {
          readField(prefix + field.key(), field, entry);
        }
      }
    }
  }

  private void readField(String path, Field field, Entry entry) {
    FieldType type = field.type();
    Object content = null;
    if (type instanceof FieldType.Group group) {
      Mapping nested = nodes.mapping(entry);
      if (nested != null) {
        readFields(path + ".", group.fields(), nested);
      }
    } else if (type instanceof FieldType.Constants) {
      new ConstantsReader(scalars).read(id, entry).forEach(each -> values.add(each.asValue()));
    } else if (type instanceof FieldType.Ranges) {
      readRanges(entry);
    } else if (type instanceof FieldType.Sources) {
      content = sources(entry);
    } else if (type instanceof FieldType.Texts) {
      content = nodes.scalars(entry).stream().map(word -> word.text().strip()).toList();
    } else if (type instanceof FieldType.OwnFields) {
      content = ownFields(entry);
    } else {
      Scalar scalar = nodes.scalar(entry);
      content = scalar == null ? null : scalars.read(path, type, scalar);
    }
    if (content != null) {
      values.add(new DataValue(path, entry.value().position(), content, field.readByCore()));
    }
  }

  private void readRanges(Entry entry) {
    Mapping figures = nodes.mapping(entry);
    for (Entry figure : figures == null ? List.<Entry>of() : figures.entries()) {
      Mapping ends = nodes.mapping(figure);
      if (ends != null) {
        readFields(entry.key() + "." + figure.key() + ".", Schema.RANGE, ends);
      }
    }
  }

  private List<String> sources(Entry entry) {
    List<String> sources = new ArrayList<>();
    for (Scalar source : nodes.scalars(entry)) {
      String text = source.text().strip();
      if (DataItem.MARKS.contains(text) || WEB_ADDRESS.matcher(text).matches()) {
        sources.add(text);
      } else {
        problems.error(
            source.position(),
            "a source is an http(s) address, second-hand or unverified, not \""
                + Words.excerpt(text)
                + "\"; other remarks go in notes");
      }
    }
    return sources;
  }

  /** The name of a group, such as {@code flops}, stands for each field in it. */
  private List<String> ownFields(Entry entry) {
    List<String> known = Schema.paths(kind);
    List<String> paths = new ArrayList<>();
    for (Scalar name : nodes.scalars(entry)) {
      List<String> named =
          known.stream().filter(path -> (path + ".").startsWith(name.text() + ".")).toList();
      if (named.isEmpty()) {
        problems.error(name.position(), DidYouMean.unknown("field", name.text(), known));
      }
      paths.addAll(named);
    }
    return paths.stream().distinct().toList();
  }
}
