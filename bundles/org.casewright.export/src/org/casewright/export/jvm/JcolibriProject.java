package org.casewright.export.jvm;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.casewright.export.GeneratedFile;
import org.casewright.export.IdentifierScope;
import org.casewright.export.LoweredDomain;
import org.casewright.export.SourceText;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;

/** The library with case beans, similarities and a reuse step for jCOLIBRI 3.2. */
public final class JcolibriProject {
  private final JavaLibrary library;
  private final LoweredDomain lowered;

  private JcolibriProject(JavaLibrary library) {
    this.library = library;
    this.lowered = library.lowered;
  }

  public static List<GeneratedFile> generate(LoweredDomain lowered, String packageName) {
    JavaLibrary library = new JavaLibrary(lowered, packageName);
    JcolibriProject project = new JcolibriProject(library);
    for (String type : List.of("Application", "Reuse", "Justification", "ExportedCases")) {
      library.addClass("jcolibri/" + type, type, Map.of());
    }
    project.addBean("CaseDescription", "Problem", Side.PROBLEM);
    project.addBean("CaseSolution", "Solution", Side.SOLUTION);
    library.addClass(
        "jcolibri/Similarities",
        "Similarities",
        Map.of(
            "properties",
            lowered.vocabulary().attributes(Side.PROBLEM).stream()
                .map(
                    one ->
                        "compare("
                            + SourceText.quoted(one.name())
                            + ", \""
                            + library.names.member(one)
                            + "\");\n")
                .collect(Collectors.joining())));
    return library.finish(
        "jcolibri",
        "Application SOLVER = Application.start()",
        List.of(
            new JavaLibrary.Dependency("es.ucm.fdi.gaia", "jCOLIBRI", "3.2", true),
            new JavaLibrary.Dependency("org.apache.logging.log4j", "log4j-api", "2.26.1", false)));
  }

  private void addBean(String type, String typed, Side side) {
    StringBuilder fields = new StringBuilder();
    StringBuilder assignments = new StringBuilder();
    List<String> pairs = new ArrayList<>();
    StringJoiner properties = new StringJoiner("\n").add(property("String", "caseId"));
    if (side == Side.PROBLEM) {
      fields.append("private boolean generalCase;\n");
      properties.add(property("boolean", "generalCase"));
    }
    for (Attribute attribute : lowered.vocabulary().attributes(side)) {
      String name = library.names.member(attribute);
      String constant = library.names.constant(attribute.name());
      String read = "values.exact(" + constant + ", " + JavaType.boxed(attribute) + ".class)";
      String held = JavaType.boxed(attribute);
      if (attribute.kind() == Kind.SET) {
        read = "values.members(" + constant + ").orElse(null)";
      } else if (!lowered.isAlwaysPlain(attribute)) {
        held = attribute.kind().isRanged() ? "Range" : "Symbols";
        read = "(" + held + ") values.get(" + constant + ")";
      }
      fields.append("private " + held + " " + name + ";\n");
      assignments.append("this." + name + " = " + read + ";\n");
      pairs.add(constant + ", " + name);
      properties.add(property(held, name));
    }
    library.addClass(
        "jcolibri/Bean",
        type,
        Map.of(
            "type", type,
            "typed", typed,
            "side", side.name(),
            "fields", fields.toString(),
            "assignments", assignments.toString(),
            "values", SourceText.call("return empty.withAll(", pairs, ");"),
            "properties", properties.toString()));
  }

  private String property(String type, String name) {
    return library.fill(
        "jcolibri/property",
        Map.of("type", type, "name", name, "Name", IdentifierScope.capitalised(name)));
  }
}
