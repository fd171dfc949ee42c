package org.casewright.workbench.pages.rules;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.casewright.checking.Contrast;
import org.casewright.core.pairs.Pairs;
import org.casewright.domain.Domain;
import org.casewright.rules.analysis.Finding;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Severity;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.workbench.kit.Rows;
import org.casewright.workbench.pages.parts.ListRows;
import org.casewright.workbench.pages.parts.Prose;
import org.casewright.workbench.pages.parts.Prose.ParagraphStyle;

/** How the tabs of the view show rules, findings and pairs. */
final class RuleTexts {
  private RuleTexts() {}

  static Number confidence(Evidence evidence) {
    return ListRows.share(evidence.pairs() == 0 ? Double.NaN : evidence.confidence());
  }

  /** The columns for a rule's recorded evidence and its reading. */
  static <T> ListRows<T> withRule(ListRows<T> listing, Function<T, Rule> rule, Domain domain) {
    RuleWords words = new RuleWords(domain.vocabulary());
    Function<T, Evidence> evidence = item -> rule.apply(item).evidence().orElse(new Evidence(0, 0));
    return listing
        .column("Pairs", item -> evidence.apply(item).pairs())
        .column("Confidence", item -> confidence(evidence.apply(item)))
        .column("Reading", item -> words.rule(rule.apply(item)));
  }

  static String chain(List<Rule> steps) {
    return RuleWords.chain(steps.stream().map(Rule::name).toList());
  }

  /** Each rule's name with its reading. */
  static List<String> readings(List<Rule> rules, Domain domain) {
    RuleWords words = new RuleWords(domain.vocabulary());
    return rules.stream().map(rule -> rule.name() + ": " + words.rule(rule)).toList();
  }

  static Prose opening(Rule rule, Domain domain) {
    return new Prose()
        .add(ParagraphStyle.HEADING, rule.name())
        .add(ParagraphStyle.PLAIN, new RuleWords(domain.vocabulary()).rule(rule))
        .add(ParagraphStyle.MUTED, rule.explanation());
  }

  static void addFinding(Prose prose, int depth, Finding finding, Domain domain) {
    Diagnostic diagnostic = finding.diagnostic();
    prose.add(
        diagnostic.severity() == Severity.NOTE ? ParagraphStyle.PLAIN : ParagraphStyle.CAUTION,
        depth,
        diagnostic.text());
    finding
        .counterexample()
        .map(counterexample -> counterexample.describe(domain.vocabulary()))
        .filter(counterexample -> !diagnostic.message().contains(counterexample))
        .ifPresent(
            counterexample ->
                prose.add(
                    ParagraphStyle.PLAIN, depth + 1, "Counterexample: " + counterexample + "."));
  }

  static Rows pairs(Pairs pairs, CaseBase cases) {
    return new ListRows<>(
            IntStream.range(0, pairs.size())
                .mapToObj(pair -> new Contrast(cases, pairs.sources()[pair], pairs.targets()[pair]))
                .toList())
        .column("Source", pair -> cases.id(pair.source()))
        .column("Target", pair -> cases.id(pair.target()))
        .column("Source's solution", Contrast::sourceSolution)
        .column("Target's solution", Contrast::targetSolution)
        .column("Differences", pair -> String.join("; ", pair.differences()));
  }
}
