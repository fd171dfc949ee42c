package org.casewright.rules.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.casewright.core.Progress;
import org.casewright.core.Severity;
import org.casewright.core.vocabulary.Vocabulary;
import org.casewright.rules.Condition;
import org.casewright.rules.Rule;
import org.casewright.rules.Subject;
import org.casewright.rules.Words;
import org.casewright.rules.itemsets.Drafts;
import org.casewright.rules.logic.Footprint;
import org.casewright.rules.logic.Ontology;
import org.casewright.rules.logic.Outcome;
import org.casewright.rules.logic.Profile;
import org.casewright.rules.logic.Regions;

/** Checks one rule by itself. */
final class Examiner {
  private final Regions logic;
  private final Vocabulary vocabulary;
  private final Ontology ontology;
  private final Exclusions exclusions;
  private final SolutionChecks solutionChecks;

  Examiner(Regions logic, Ontology ontology, Exclusions exclusions) {
    this.logic = logic;
    this.vocabulary = logic.vocabulary();
    this.ontology = ontology;
    this.exclusions = exclusions;
    this.solutionChecks = new SolutionChecks(logic, exclusions);
  }

  Examined examine(Rule rule, Progress progress) {
    Profile profile = Profile.of(rule, logic);
    List<Finding> findings = new ArrayList<>();
    Optional<Footprint> entailed = entailed(profile, findings, progress);
    Outcome outcome = Outcome.of(profile, profile.footprint(), logic);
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
              new Fix.Explain(rule.name(), Drafts.explanation(rule, vocabulary))));
    }
    return new Examined(
        profile,
        entailed,
        outcome,
        entailed.orElse(profile.footprint()).about(Subject.SOURCE, Subject.TARGET),
        Handover.of(profile, logic),
        findings);
  }

  /** Where the rule fires under the ontology; if nowhere, a finding says why. */
  private Optional<Footprint> entailed(Profile profile, List<Finding> findings, Progress progress) {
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
                      + Words.subject(subject)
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
                    + Words.subject(footprint.subjectAt(position))
                    + " would need "
                    + new Words(vocabulary).demands(footprint.regionAt(position))));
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
