package org.casewright.export.jvm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.casewright.export.GeneratedFile;
import org.casewright.export.IdentifierScope;
import org.casewright.export.LoweredDomain;
import org.casewright.export.SourceText;
import org.casewright.export.Template;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;

/**
 * The Maven project that all targets on the JVM share: typed values, rules, retrieval and tests.
 */
public final class JavaLibrary {
  /** Keeps each class far from the limits on its constants and on the size of a method. */
  private static final int MEMBERS_PER_CLASS = 200;

  private static final int MOST_ATTRIBUTES = 2500;

  final LoweredDomain lowered;
  final JavaNames names;
  private final String packageName;
  final JavaText text;
  private final List<GeneratedFile> files = new ArrayList<>();

  /** A library on Maven Central, or in the user's own repository. */
  record Dependency(String group, String artifact, String version, boolean alone) {
    String xml() {
      return Template.fill(
          "jvm/library/dependency.xml",
          Map.of(
              "group", group,
              "artifact", artifact,
              "version", version,
              "exclusions", alone ? Template.fill("jvm/library/exclusions.xml", Map.of()) : ""));
    }
  }

  JavaLibrary(LoweredDomain lowered, String packageName) {
    if (lowered.vocabulary().attributes().size() > MOST_ATTRIBUTES) {
      throw new InputException(
          "cannot-export",
          Place.NOWHERE,
          "A Java class cannot hold more than " + Numbers.count(MOST_ATTRIBUTES, "attribute") + ".",
          "Ignore some columns, or export to cbrkit or json.");
    }
    this.lowered = lowered;
    this.packageName = packageName;
    this.names = new JavaNames(lowered.vocabulary());
    this.text = new JavaText(lowered.vocabulary(), names);
  }

  /** The library by itself. */
  public static List<GeneratedFile> generate(LoweredDomain lowered, String packageName) {
    return new JavaLibrary(lowered, packageName)
        .finish("library", "Reasoner SOLVER = new Reasoner()", List.of());
  }

  /**
   * Adds the shared files to those that a target has added.
   *
   * @param folder of the target's templates for the example and for its part of the README
   * @param solver declares the object that the tests call
   */
  List<GeneratedFile> finish(String folder, String solver, List<Dependency> dependencies) {
    String artifact = SourceText.slug(lowered.name()).replace('_', '-') + "-rules";
    Map<String, String> fillings =
        Map.of(
            "artifact", artifact,
            "usage", fill(folder + "/usage.md", Map.of()),
            "dependencies",
                dependencies.stream().map(Dependency::xml).collect(Collectors.joining()));
    files.add(0, GeneratedFile.of("README.md", fill("library/README.md", fillings)));
    files.add(1, GeneratedFile.of("pom.xml", fill("library/pom.xml", fillings)));
    new RuleClasses(this).add();
    addClass(
        folder + "/Example",
        "Example",
        Map.of("problem", Template.continued(text.description("Problem", lowered.example()), 8)));
    addTyped("Problem", Side.PROBLEM, "What is known of a problem.");
    addTyped("Solution", Side.SOLUTION, "What was decided, or is proposed.");
    addAttributes();
    addReasoner();
    TestClasses.add(this, solver);
    DataFiles.of(lowered).forEach(this::addResource);
    for (String type : Imports.RUNTIME) {
      files.add(
          GeneratedFile.of(
              path("main/java", "runtime/" + type + ".java"),
              fill("runtime/" + type + ".java", Map.of())));
    }
    return files;
  }

  void addClass(String template, String type, Map<String, String> fillings) {
    addSource("main/java", template, type, fillings);
  }

  void addResource(String name, String content) {
    files.add(GeneratedFile.of(path("main/resources", name), content));
  }

  void add(GeneratedFile file) {
    files.add(file);
  }

  String fill(String template, Map<String, String> fillings) {
    Map<String, String> all = new HashMap<>(fillings);
    all.put("package", packageName);
    return Template.fill("jvm/" + template, all);
  }

  void addSource(String root, String template, String type, Map<String, String> fillings) {
    String source = Imports.completed(fill(template + ".java", fillings), packageName);
    files.add(GeneratedFile.of(path(root, type + ".java"), source));
  }

  private String path(String root, String name) {
    return "src/" + root + "/" + packageName.replace('.', '/') + "/" + name;
  }

  private void addAttributes() {
    StringBuilder constants = new StringBuilder();
    for (Attribute attribute : lowered.vocabulary().attributes()) {
      String start = "public static final Attribute " + names.constant(attribute.name());
      constants
          .append(
              SourceText.call(
                  start + " = VOCABULARY.attribute(", List.of(text.string(attribute.name())), ");"))
          .append('\n');
    }
    addClass("library/Attributes", "Attributes", Map.of("constants", constants.toString()));
  }

  private void addTyped(String type, Side side, String summary) {
    StringJoiner members = new StringJoiner("\n");
    for (Attribute attribute : lowered.vocabulary().attributes(side)) {
      String boxed = JavaType.boxed(attribute);
      String constant = names.constant(attribute.name());
      boolean isSet = attribute.kind() == Kind.SET;
      String parameter =
          boxed.equals("Double") || boxed.equals("Boolean")
              ? boxed.toLowerCase(Locale.ROOT)
              : boxed;
      members.add(
          fill(
              "library/member",
              Map.of(
                  "levels",
                  attribute.kind() == Kind.ORDERED
                      ? SourceText.comment("//", String.join(" < ", attribute.levels()))
                      : "",
                  "type",
                  type,
                  "boxed",
                  boxed,
                  "name",
                  names.member(attribute),
                  "Name",
                  IdentifierScope.capitalised(names.member(attribute)),
                  "read",
                  isSet
                      ? "members(" + constant + ")"
                      : "get(" + constant + ", " + boxed + ".class)",
                  "parameter",
                  isSet ? "String... members" : parameter + " value",
                  "write",
                  constant + ", " + (isSet ? "Symbols.of(members)" : "value"))));
    }
    addClass(
        "library/Typed",
        type,
        Map.of(
            "type", type, "side", side.name(), "summary", summary, "members", members.toString()));
  }

  private void addReasoner() {
    Retrieval retrieval = lowered.retrieval();
    addClass(
        "library/Reasoner",
        "Reasoner",
        Map.of(
            "neighbours", Integer.toString(retrieval.neighbours()),
            "sharpness", JavaText.number(retrieval.sharpness()),
            "median", Boolean.toString(retrieval.average() == Retrieval.Average.MEDIAN),
            "guided", Boolean.toString(lowered.guided()),
            "inferences", lowered.implications().isEmpty() ? "List.of()" : "Inferences.all()",
            "assumed",
                lowered.assumedClasses().isEmpty()
                    ? ""
                    : ", Attributes."
                        + names.constant(Attribute.CLASSES)
                        + ", "
                        + lowered.assumedClasses().stream()
                            .map(text::string)
                            .collect(Collectors.joining(", "))));
  }

  /** At least one, which may be empty. */
  static <T> List<List<T>> parts(List<T> all) {
    List<List<T>> parts = new ArrayList<>();
    for (int from = 0; from == 0 || from < all.size(); from += MEMBERS_PER_CLASS) {
      parts.add(all.subList(from, Math.min(all.size(), from + MEMBERS_PER_CLASS)));
    }
    return parts;
  }
}
