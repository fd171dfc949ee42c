package org.casewright.export.jvm;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.casewright.export.IdentifierScope;
import org.casewright.export.LoweredDomain;
import org.casewright.export.SourceText;
import org.casewright.export.Template;
import org.casewright.export.lowering.Implication;
import org.casewright.export.lowering.LoweredRule;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/** The rules and the ontology's inferences as Java, with a method for each. */
final class RuleClasses {
  private static final int MOST_LINES_OF_A_RULE = 3000;

  private final JavaLibrary library;
  private final LoweredDomain lowered;
  private final JavaText text;

  RuleClasses(JavaLibrary library) {
    this.library = library;
    this.lowered = library.lowered;
    this.text = library.text;
  }

  void add() {
    addRules();
    if (!lowered.implications().isEmpty()) {
      addInferences(lowered.implications());
    }
  }

  private void addRules() {
    List<List<LoweredRule>> parts = JavaLibrary.parts(lowered.rules());
    List<String> lists = new ArrayList<>();
    for (List<LoweredRule> part : parts) {
      String type = parts.size() == 1 ? "Rules" : "Rules" + (lists.size() + 1);
      IdentifierScope methods =
          JavaNames.methods(
              "all", "above", "any", "atLeast", "atMost", "below", "day", "exactly", "knot", "row");
      List<String> calls = new ArrayList<>();
      StringJoiner definitions = new StringJoiner("\n");
      for (LoweredRule rule : part) {
        String method = methods.next(rule.name(), IdentifierScope.Style.CAMEL, "rule");
        calls.add(method + "()");
        definitions.add(
            "private static Rule "
                + method
                + "() {\n"
                + Template.indent("return " + rule(rule) + ";", 2)
                + "\n}\n");
      }
      lists.add(type + ".all()");
      addRuleClass(type, SourceText.call("return List.of(", calls, ");"), definitions.toString());
    }
    if (parts.size() > 1) {
      addRuleClass(
          "Rules",
          chain(
              SourceText.call("return Stream.of(", lists, ")"),
              ".flatMap(List::stream)",
              ".toList();"),
          "");
    }
  }

  private static String chain(String start, String... calls) {
    return JavaText.chain(start, List.of(calls));
  }

  private void addRuleClass(String type, String all, String definitions) {
    library.addClass(
        "library/Rules",
        type,
        Map.of("type", type, "all", all, "rules", definitions.isEmpty() ? "" : "\n" + definitions));
  }

  private String rule(LoweredRule rule) {
    List<String> calls = new ArrayList<>();
    for (Subject subject : Subject.values()) {
      List<String> conditions = rule.conditions(subject).stream().map(text::condition).toList();
      if (!conditions.isEmpty()) {
        String method =
            ".when" + IdentifierScope.capitalised(subject.name().toLowerCase(Locale.ROOT));
        calls.add(SourceText.call(method + "(", conditions, ")"));
      }
    }
    calls.addAll(text.consequence(rule));
    lowered.stonesOf(rule).forEach((name, value) -> calls.add(".via(" + fact(name, value) + ")"));
    String source = JavaText.chain("Rule.named(" + text.string(rule.name()) + ")", calls);
    if (source.lines().filter(line -> !line.strip().startsWith("+")).count()
        > MOST_LINES_OF_A_RULE) {
      throw new InputException(
          "cannot-export",
          Place.NOWHERE,
          "The rule " + rule.name() + " is too large for a Java method.",
          "Split it, or export to cbrkit or json.");
    }
    return source;
  }

  private String fact(String attribute, Value value) {
    return library.names.constant(attribute)
        + ", "
        + text.value(lowered.vocabulary().attribute(attribute), value);
  }

  private void addInferences(List<Implication> implications) {
    IdentifierScope methods = JavaNames.methods("all");
    List<String> calls = new ArrayList<>();
    StringJoiner definitions = new StringJoiner("\n");
    for (Implication one : implications) {
      String method =
          methods.next(
              "infer "
                  + (one.value() instanceof Symbols && one.attribute().equals(Attribute.CLASSES)
                      ? one.value()
                      : one.attribute()),
              IdentifierScope.Style.CAMEL,
              "again");
      List<String> arguments = new ArrayList<>(List.of(fact(one.attribute(), one.value())));
      one.conditions().forEach(condition -> arguments.add(text.condition(condition)));
      calls.add(method + "()");
      definitions.add(
          "private static Inference "
              + method
              + "() {\n"
              + Template.indent(SourceText.call("return Inference.of(", arguments, ");"), 2)
              + "\n}\n");
    }
    library.addClass(
        "library/Inferences",
        "Inferences",
        Map.of(
            "all",
            SourceText.call("return List.of(", calls, ");"),
            "inferences",
            definitions.toString()));
  }
}
