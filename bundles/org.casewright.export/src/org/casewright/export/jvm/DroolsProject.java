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
public final class DroolsProject {
  private static final String VERSION = "10.2.0";

  private DroolsProject() {}

  public static List<GeneratedFile> generate(LoweredDomain lowered, String packageName) {
    JavaLibrary library = new JavaLibrary(lowered, packageName);
    JavaText text = library.text;
    IdentifierScope titles = new IdentifierScope(List.of());
    StringJoiner rules = new StringJoiner("\n");
    for (LoweredRule rule : lowered.rules()) {
      String made =
          JavaText.chain("Rule.named(" + text.string(rule.name()) + ")", text.consequence(rule));
      rules.add(
          library.fill(
              "drools/rule.drl",
              Map.of(
                  "comment",
                      SourceText.comment(
                          "//", new RuleWords(lowered.vocabulary()).rule(rule.rule())),
                  "title", titles.next(rule.name(), IdentifierScope.Style.SNAKE, "rule"),
                  "patterns", patterns(rule.rule(), lowered.vocabulary()),
                  "consequence", SourceText.call("insert(", List.of(made), ");"))));
    }
    library.addResource(
        "rules.drl", library.fill("drools/rules.drl", Map.of("rules", rules.toString())));
    library.addClass(
        "drools/DroolsFiring", "DroolsFiring", Map.of("folder", packageName.replace('.', '/')));
    library.addClass("drools/Fact", "Fact", Map.of());
    library.addClass(
        "drools/Kind", "Source", Map.of("type", "Source", "what", "the retrieved case's problem"));
    library.addClass(
        "drools/Kind", "Target", Map.of("type", "Target", "what", "the problem to solve"));
    library.addClass(
        "drools/Kind",
        "Stored",
        Map.of("type", "Stored", "what", "the retrieved case's unadapted solution"));
    return library.finish(
        "drools",
        "Reasoner SOLVER = DroolsFiring.reasoner()",
        List.of(
            new JavaLibrary.Dependency("org.drools", "drools-engine", VERSION, false),
            new JavaLibrary.Dependency("org.drools", "drools-mvel", VERSION, false)));
  }

  private static String patterns(Rule rule, Vocabulary vocabulary) {
    StringBuilder lines = new StringBuilder();
    for (Condition condition : rule.conditions()) {
      List<String> parts =
          new ArrayList<>(List.of("attribute == " + constant(condition.attribute())));
      parts.addAll(constraints(condition, vocabulary));
      String fact =
          switch (condition.subject()) {
            case SOURCE -> "Source(";
            case TARGET -> "Target(";
            case SOLUTION -> "Stored(";
          };
      lines.append(SourceText.call(fact, parts, ")")).append('\n');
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
                .map(concept -> "concepts contains " + constant(concept))
                .collect(Collectors.joining(" || ")))
        : ((Constraint.NoneOf) condition.constraint())
            .concepts().stream()
                .map(concept -> "concepts not contains " + constant(concept))
                .toList();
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
