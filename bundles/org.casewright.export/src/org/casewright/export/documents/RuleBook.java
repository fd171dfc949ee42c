package org.casewright.export.documents;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.casewright.checking.gain.Gain;
import org.casewright.export.GeneratedFile;
import org.casewright.export.LoweredDomain;
import org.casewright.export.SourceText;
import org.casewright.export.lowering.LoweredRule;
import org.casewright.reports.HtmlPage;
import org.casewright.reports.Plot;
import org.casewright.reports.ResultTable;
import org.casewright.rules.RuleTest;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** The rules in plain words, for domain experts to read, print and sign off. */
final class RuleBook {
  private static final String BLANK = "_".repeat(32);

  private final LoweredDomain lowered;
  private final Vocabulary vocabulary;
  private final RuleWords words;
  private final Map<String, List<String>> definitions;
  private final HtmlPage page;

  /** What a rule does to the answers, and how it lies among the cases. */
  record RuleMeasures(Gain gain, Plot plot) {}

  private RuleBook(LoweredDomain lowered, Map<String, List<String>> definitions) {
    this.definitions = definitions;
    this.lowered = lowered;
    this.vocabulary = lowered.vocabulary();
    this.words = new RuleWords(vocabulary);
    this.page = new HtmlPage("Rule book: " + lowered.name());
  }

  /**
   * @param definitions by concept, what it follows from
   * @param remarks by rule, what its check found that a reviewer should know
   * @param measures by rule
   */
  static List<GeneratedFile> generate(
      LoweredDomain lowered,
      Map<String, List<String>> definitions,
      Map<String, List<String>> remarks,
      Map<String, RuleMeasures> measures) {
    RuleBook book = new RuleBook(lowered, definitions);
    book.introduction();
    book.page.heading("Rules");
    for (int at = 0; at < lowered.rules().size(); at++) {
      LoweredRule rule = lowered.rules().get(at);
      book.rule(
          at + 1,
          rule,
          remarks.getOrDefault(rule.name(), List.of()),
          Objects.requireNonNull(measures.get(rule.name())));
    }
    book.tests();
    book.terms();
    book.signatures();
    return List.of(GeneratedFile.of(SourceText.slug(lowered.name()) + ".html", book.page.toHtml()));
  }

  private void introduction() {
    page.paragraph(
        Numbers.count(lowered.rules().size(), "rule")
            + " for a base of "
            + Numbers.count(lowered.cases().size(), "case")
            + ". To solve a new problem, the target, a similar case is retrieved, the source. Each rule"
            + " says how the source's solution must change to fit the target.");
    page.list(
        List.of(
            "A rule applies only if all its conditions hold. An unknown value meets only a condition that"
                + " asks for one.",
            "Changes to a number combine: factors multiply, then amounts add.",
            "If two rules contradict each other, the higher priority wins, then the more specific rule,"
                + " then the better confirmed one. If nothing decides, neither applies.",
            "A rule's gain is what it does, beside the other rules, when each case is answered from"
                + " the others. A rule that was drawn from these cases will gain less on new ones."));
  }

  private void rule(int number, LoweredRule lowered, List<String> remarks, RuleMeasures measures) {
    Rule rule = lowered.rule();
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put(
        "When",
        rule.conditions().isEmpty()
            ? "always"
            : String.join("\nand ", words.conditions(rule.conditions())));
    facts.put("Then", words.effect(rule));
    facts.put("Because", rule.explanation().isEmpty() ? "No reason is given." : rule.explanation());
    facts.put("Gain", "It " + measures.gain().describe() + ".");
    facts.put("Made of", String.join(", then ", rule.steps()));
    facts.put("Priority", rule.priority() == 0 ? "" : Integer.toString(rule.priority()));
    facts.put("Overrules", RuleWords.series(lowered.moreSpecificThan(), "and"));
    facts.put("Origin", rule.learned() ? "learned from the cases" : "");
    facts.put("Evidence", rule.evidence().map(RuleWords::evidence).orElse(""));
    facts.put("Caution", String.join("\n", remarks));
    facts.values().removeIf(String::isEmpty);
    page.subheading(number + ". " + rule.name()).facts(facts).plot(measures.plot());
    page.facts(
        Map.of(
            "Verdict",
            "\u2610 accept\u2003\u2610 change\u2003\u2610 reject\u2003\u2003Note: " + BLANK));
  }

  private void tests() {
    if (!lowered.tests().isEmpty()) {
      page.heading("Worked examples")
          .paragraph("The rules give the expected solution in each of these.");
    }
    for (RuleTest test : lowered.tests()) {
      Map<String, String> facts = new LinkedHashMap<>();
      test.source()
          .ifPresent(
              id -> {
                int row = lowered.cases().ids().indexOf(id);
                facts.put(
                    "Source",
                    "case " + id + ": " + lowered.cases().problem(row).describe(vocabulary));
                facts.put("Its solution", lowered.cases().solution(row).describe(vocabulary));
              });
      facts.put(
          "Target",
          test.source()
              .map(id -> differences(test.target(), id))
              .orElse(test.target().describe(vocabulary)));
      if (!test.demands().isEmpty()) {
        facts.put("Demands", String.join("; ", test.demands()));
      }
      facts.put("Expected", test.expected().describe(vocabulary));
      page.subheading(test.name()).facts(facts);
    }
  }

  private String differences(Description target, String id) {
    Description source = lowered.cases().problem(lowered.cases().ids().indexOf(id));
    Map<String, Value> other = new LinkedHashMap<>(target.values());
    other.entrySet().removeAll(source.values().entrySet());
    // A source also holds the classes that the ontology adds.
    if (source
        .symbols(Attribute.CLASSES)
        .orElse(Symbols.NONE)
        .names()
        .containsAll(target.symbols(Attribute.CLASSES).orElse(Symbols.NONE).names())) {
      other.remove(Attribute.CLASSES);
    }
    return other.isEmpty()
        ? "the same problem"
        : "the same, but with " + new Description(other).describe(vocabulary);
  }

  /** Explains the concepts that the rules name, where they mean more than they say. */
  private void terms() {
    Set<String> named = new TreeSet<>();
    for (LoweredRule rule : lowered.rules()) {
      rule.edits().forEach(edit -> named.addAll(edit.removed()));
      for (Condition condition : rule.rule().conditions()) {
        if (condition.constraint() instanceof Constraint.AnyOf any) {
          named.addAll(any.concepts());
        } else if (condition.constraint() instanceof Constraint.NoneOf none) {
          named.addAll(none.concepts());
        }
      }
    }
    List<List<Object>> rows = new ArrayList<>();
    for (String concept : named) {
      List<String> below = vocabulary.taxonomy().descendants(concept).stream().skip(1).toList();
      List<String> meanings = new ArrayList<>();
      if (!below.isEmpty()) {
        meanings.add("includes " + RuleWords.series(below, "and"));
      }
      definitions
          .getOrDefault(concept, List.of())
          .forEach(one -> meanings.add("follows from " + one));
      if (!meanings.isEmpty()) {
        rows.add(List.of(concept, String.join("\n", meanings)));
      }
    }
    if (!rows.isEmpty()) {
      page.heading("Terms").table(new ResultTable("", List.of("Term", "Meaning"), rows));
    }
  }

  private void signatures() {
    Map<String, String> fields = new LinkedHashMap<>();
    Stream.of("Name", "Role", "Date", "Signature").forEach(field -> fields.put(field, BLANK));
    page.heading("Sign-off")
        .paragraph("I have read these rules, and given my verdict on each.")
        .facts(fields);
  }
}
