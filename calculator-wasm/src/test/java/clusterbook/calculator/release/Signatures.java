package clusterbook.calculator.release;

import static com.tngtech.archunit.core.domain.JavaModifier.ABSTRACT;
import static com.tngtech.archunit.core.domain.JavaModifier.FINAL;
import static com.tngtech.archunit.core.domain.JavaModifier.PROTECTED;
import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static com.tngtech.archunit.core.domain.JavaModifier.STATIC;
import static com.tngtech.archunit.core.domain.JavaModifier.SYNTHETIC;
import static java.util.stream.Collectors.joining;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaConstructor;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * What a caller may rely on in public types, as a list of facts. A compatible change only adds
 * facts: a member may move to a supertype, and a record may become a class.
 */
public final class Signatures {
  private static final Set<String> OF_EVERY_OBJECT = Set.of("equals", "hashCode", "toString");

  private Signatures() {}

  /** Each public type's name on a line, followed by its facts, indented. */
  public static List<String> of(Iterable<JavaClass> classes) {
    List<String> lines = new ArrayList<>();
    facts(classes)
        .forEach(
            (type, facts) -> {
              lines.add(type);
              facts.forEach(fact -> lines.add("  " + fact));
            });
    return lines;
  }

  /** The facts of a recorded list that no longer hold. */
  public static List<String> broken(List<String> recorded, Iterable<JavaClass> classes) {
    Map<String, Set<String>> now = facts(classes);
    List<String> broken = new ArrayList<>();
    String type = "";
    for (String line : recorded) {
      if (!line.startsWith(" ")) {
        type = line;
        if (!now.containsKey(type)) {
          broken.add(type);
        }
      } else if (now.containsKey(type) && !now.get(type).contains(line.strip())) {
        broken.add(type + ": " + line.strip());
      }
    }
    return broken;
  }

  private static Map<String, Set<String>> facts(Iterable<JavaClass> classes) {
    Map<String, Set<String>> facts = new TreeMap<>();
    for (JavaClass type : classes) {
      if (isExported(type)) {
        facts.put(type.getName(), facts(type));
      }
    }
    return facts;
  }

  private static Set<String> facts(JavaClass type) {
    Set<String> facts = new TreeSet<>();
    if (type.isInterface()) {
      facts.add("is an interface");
    } else if (type.isEnum()) {
      facts.add("is an enum");
    } else {
      facts.add("is a class");
      if (!type.getModifiers().contains(FINAL)) {
        facts.add("is not final");
      }
    }
    Stream.concat(type.getAllRawSuperclasses().stream(), type.getAllRawInterfaces().stream())
        .filter(parent -> isOurs(parent) ? isExported(parent) : isUseful(parent))
        .forEach(parent -> facts.add("extends " + name(parent)));
    for (JavaMember member : type.getAllMembers()) {
      boolean inherited = !member.getOwner().equals(type);
      if (isVisible(member.getModifiers())
          && isOurs(member.getOwner())
          && !(inherited && member instanceof JavaConstructor)
          && !OF_EVERY_OBJECT.contains(member.getName())) {
        facts.add(describe(member));
        if (type.isInterface() && !inherited && isDefault(member)) {
          facts.add("default " + describe(member));
        }
      }
    }
    return facts;
  }

  private static String describe(JavaMember member) {
    Set<JavaModifier> modifiers = member.getModifiers();
    String prefix =
        (modifiers.contains(PUBLIC) ? "" : "protected ")
            + (modifiers.contains(STATIC) ? "static " : "");
    if (member instanceof JavaField field) {
      return prefix + name(field.getType()) + " " + field.getName();
    }
    JavaCodeUnit code = (JavaCodeUnit) member;
    String head = code.isConstructor() ? "new" : name(code.getReturnType()) + " " + code.getName();
    List<JavaClass> thrown = code.getExceptionTypes();
    return prefix
        + head
        + "("
        + names(code.getParameterTypes())
        + ")"
        + (thrown.isEmpty() ? "" : " throws " + names(thrown));
  }

  private static String names(List<? extends JavaType> types) {
    return types.stream().map(Signatures::name).collect(joining(", "));
  }

  private static String name(JavaType type) {
    if (type instanceof JavaClass raw && raw.isArray()) {
      return name(raw.getComponentType()) + "[]";
    }
    return type.getName().replaceAll("java\\.(lang|util)\\.|clusterbook\\.calculator\\.", "");
  }

  private static boolean isDefault(JavaMember member) {
    return !member.getModifiers().contains(ABSTRACT) && !member.getModifiers().contains(STATIC);
  }

  private static boolean isExported(JavaClass type) {
    return isVisible(type.getModifiers())
        && type.getEnclosingClass().map(Signatures::isExported).orElse(true);
  }

  private static boolean isVisible(Set<JavaModifier> modifiers) {
    return (modifiers.contains(PUBLIC) || modifiers.contains(PROTECTED))
        && !modifiers.contains(SYNTHETIC);
  }

  private static boolean isOurs(JavaClass type) {
    return type.getName().startsWith("clusterbook.");
  }

  /** Whether a library's supertype is one that callers catch or pass on. */
  private static boolean isUseful(JavaClass parent) {
    return parent.getName().endsWith("Exception")
        || parent.getPackageName().startsWith("java.util");
  }
}
