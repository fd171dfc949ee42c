package org.casewright.export.jvm;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.casewright.export.ExportJob;
import org.casewright.export.Generator;
import org.casewright.export.IdentifierScope;
import org.casewright.export.SourceText;
import org.casewright.export.lowering.LoweredRule;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Matcher;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Vocabulary;

/** The library with its rules in DRL, and the facts that these match. */
public final class DroolsGenerator implements Generator {
  private static final String VERSION = "10.2.0";

  @Override
  public Generated generate(ExportJob job) {
    JavaLibrary library = new JavaLibrary(job);
    library.addResource(
        "rules.drl", library.fill("drools/rules.drl", Map.of("rules", rules(library))));
    library.addClass("drools/DroolsFiring", "DroolsFiring", Map.of());
    library.addClass("drools/Adaptation", "runtime/Adaptation", Map.of());
    library.addClass("drools/Fact", "Fact", Map.of());
    addFact(library, "Source", "the retrieved case's problem");
    addFact(library, "Target", "the problem to solve");
    addFact(library, "Stored", "the retrieved case's unadapted solution");
    CodeBlock start = CodeBlock.of("$T.reasoner()", library.type("DroolsFiring"));
    return library.finish(
        "drools",
        library.type("Reasoner"),
        start,
        library.solvingWith(start),
        List.of(
            new JavaLibrary.Dependency("org.drools", "drools-engine", VERSION, false),
            new JavaLibrary.Dependency("org.drools", "drools-mvel", VERSION, false)));
  }

  private static void addFact(JavaLibrary library, String type, String what) {
    library.addClass("drools/Kind", type, Map.of("type", type, "what", what));
  }

  private static String rules(JavaLibrary library) {
    Vocabulary vocabulary = library.lowered.vocabulary();
    // The file's heading imports what a consequence can name.
    JavaText text =
        new JavaText(vocabulary, library.names, type -> ClassName.get("", type.getSimpleName()));
    IdentifierScope titles = new IdentifierScope(List.of());
    StringJoiner rules = new StringJoiner("\n");
    for (LoweredRule rule : library.lowered.rules()) {
      // JavaPoet holds back the end of a wrapped line until the line break.
      rules.add(
          library.fill(
              "drools/rule.drl",
              Map.of(
                  "comment", SourceText.comment("//", new RuleWords(vocabulary).rule(rule.rule())),
                  "title", titles.next(rule.name(), IdentifierScope.Style.SNAKE, "rule"),
                  "patterns", patterns(rule.rule(), vocabulary),
                  "consequence",
                      CodeBlock.of("insert(\n$>$>$L$<$<);\n", text.rule(rule, List.of()))
                          .toString())));
    }
    return rules.toString();
  }

  private static String patterns(Rule rule, Vocabulary vocabulary) {
    StringBuilder lines = new StringBuilder();
    for (Condition condition : rule.conditions()) {
      List<String> parts =
          new ArrayList<>(List.of("attribute == " + constant(condition.attribute())));
      boolean isAbsent = condition.constraint() instanceof Constraint.Unstated;
      parts.addAll(isAbsent ? List.of() : constraints(condition, vocabulary));
      String fact =
          switch (condition.subject()) {
            case SOURCE -> "Source(";
            case TARGET -> "Target(";
            case SOLUTION -> "Stored(";
          };
      lines.append(SourceText.call((isAbsent ? "not " : "") + fact, parts, ")")).append('\n');
    }
    return lines.toString();
  }

  private static List<String> constraints(Condition condition, Vocabulary vocabulary) {
    Attribute attribute = vocabulary.attribute(condition.attribute());
    if (condition.constraint() instanceof Constraint.Within within) {
      Range range = within.range();
      List<String> bounds = new ArrayList<>();
      if (Double.isFinite(range.low())) {
        bounds.add((range.lowClosed() ? "low >= " : "low > ") + bound(range.low()));
      }
      if (Double.isFinite(range.high())) {
        bounds.add((range.highClosed() ? "high <= " : "high < ") + bound(range.high()));
      }
      return bounds;
    }
    if (attribute.kind() == Kind.ORDERED) {
      Matcher matcher = new Matcher(vocabulary);
      return attribute.levels().stream()
          .filter(level -> !matcher.holds(attribute, condition.constraint(), Symbols.of(level)))
          .map(level -> "levels not contains " + constant(level))
          .toList();
    }
    return condition.constraint() instanceof Constraint.AnyOf any
        ? List.of(
            any.concepts().stream()
                .map(concept -> membership(attribute, concept, true))
                .collect(Collectors.joining(" || ")))
        : ((Constraint.NoneOf) condition.constraint())
            .concepts().stream().map(concept -> membership(attribute, concept, false)).toList();
  }

  private static String membership(Attribute attribute, String name, boolean wanted) {
    return attribute.isText()
        ? "mentions(" + constant(name) + ") == " + wanted
        : (wanted ? "concepts contains " : "concepts not contains ") + constant(name);
  }

  /** The language of constraints misreads Unicode escapes, so only line breaks are escaped. */
  private static String constant(String text) {
    return '"'
        + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n").replace("\r", "\\r")
        + '"';
  }

  /** Always a double, so that Drools does not compare whole numbers. */
  private static String bound(double number) {
    return Double.toString(number);
  }
}
