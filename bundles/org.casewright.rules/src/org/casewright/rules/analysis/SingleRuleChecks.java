package org.casewright.rules.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.casewright.rules.logic.FootprintEntailment;
import org.casewright.rules.logic.RuleOutcome;
import org.casewright.rules.logic.RuleProfile;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Severity;
import org.casewright.runtime.regions.Footprint;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Checks one rule by itself. */
final class SingleRuleChecks {
  private final Regions logic;
  private final Vocabulary vocabulary;
  private final FootprintEntailment ontology;
  private final Exclusions exclusions;
  private final SolutionChecks solutionChecks;

  SingleRuleChecks(Regions logic, FootprintEntailment ontology, Exclusions exclusions) {
    this.logic = logic;
    this.vocabulary = logic.vocabulary();
    this.ontology = ontology;
    this.exclusions = exclusions;
    this.solutionChecks = new SolutionChecks(logic, exclusions);
  }

  CheckedRule examine(Rule rule, Progress progress) {
    RuleProfile profile = RuleProfile.of(rule, logic);
    List<Finding> findings = new ArrayList<>();
    Optional<Footprint> entailed = entailed(profile, findings, progress);
    RuleOutcome outcome = RuleOutcome.of(profile, profile.footprint(), logic);
    if (entailed.isPresent()) {
      findings.addAll(solutionChecks.check(profile));
      if (!rule.steps().isEmpty()
          && outcome.actsWithoutDifference()
          && entailed.get().admitsIdenticalProblems()) {
        findings.add(
            Finding.about(
                rule,
                Severity.WARNING,
                "fires-on-identical-problems",
                "The composite "
                    + rule.name()
                    + " changes the solution even when source and target are the same problem.",
                "Its steps lead away from a problem and back to it; check that they agree.",
                new Fix.Delete(rule.name())));
      }
    }
    if (rule.explanation().isBlank()) {
      findings.add(
          Finding.about(
              rule,
              Severity.WARNING,
              "missing-explanation",
              "The rule " + rule.name() + " has no explanation.",
              "Say why it holds, after \"because\".",
              new Fix.Explain(rule.name(), new RuleWords(vocabulary).rule(rule))));
    }
    return new CheckedRule(
        profile,
        entailed,
        outcome,
        entailed.orElse(profile.footprint()).about(Subject.SOURCE, Subject.TARGET),
        EditTransition.of(profile, logic),
        findings);
  }

  /** Where the rule fires under the ontology; if nowhere, a finding says why. */
  private Optional<Footprint> entailed(
      RuleProfile profile, List<Finding> findings, Progress progress) {
    Rule rule = profile.rule();
    Footprint footprint = profile.footprint();
    if (!footprint.isEmpty() && !ontology.isStructural()) {
      List<Condition> conditions = new ArrayList<>(rule.conditions());
      for (Subject subject : List.of(Subject.SOURCE, Subject.TARGET)) {
        Optional<List<Condition>> more = ontology.consequences(footprint, subject, progress);
        if (more.isEmpty()) {
          List<String> axioms = ontology.whyImpossible(footprint, subject, progress);
          findings.add(
              neverFires(
                  rule,
                  "the ontology allows no such "
                      + RuleWords.subject(subject)
                      + (axioms.isEmpty() ? "" : " (" + String.join("; ", axioms) + ")")));
          return Optional.empty();
        }
        conditions.addAll(more.get());
      }
      footprint = Footprint.of(Rule.of("", conditions, rule.changes(), ""), logic);
    }
    for (int position = 0; position < footprint.size(); position++) {
      if (footprint.regionAt(position).isEmpty()) {
        findings.add(
            neverFires(
                rule,
                (profile.footprint().isEmpty() ? "" : "with what the ontology entails, ")
                    + "the "
                    + RuleWords.subject(footprint.subjectAt(position))
                    + " would need "
                    + new RuleWords(vocabulary).demands(footprint.regionAt(position))));
        return Optional.empty();
      }
    }
    if (exclusions.solutionWithin(footprint).isEmpty()) {
      findings.add(
          neverFires(rule, "the source's solution would need decisions that are disjoint"));
      return Optional.empty();
    }
    return Optional.of(footprint);
  }

  private static Finding neverFires(Rule rule, String reason) {
    return Finding.about(
        rule,
        Severity.ERROR,
        "never-fires",
        "The rule " + rule.name() + " can never fire: " + reason + ".",
        "Correct its conditions, or delete it.",
        new Fix.Delete(rule.name()));
  }
}
