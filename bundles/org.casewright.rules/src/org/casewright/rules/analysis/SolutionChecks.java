package org.casewright.rules.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.casewright.rules.logic.RuleOutcome;
import org.casewright.rules.logic.RuleProfile;
import org.casewright.runtime.Severity;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.effects.ConceptLists;
import org.casewright.runtime.effects.Edit;
import org.casewright.runtime.regions.Region;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;

/** Checks that what one rule makes of a solution is a solution. */
final class SolutionChecks {
  static final String INCONSISTENT = "inconsistent-solution";
  private static final String ABSTRACT = "abstract-decision";
  private static final int MOST_CHOICES = 8;

  private final Regions logic;
  private final Taxonomy taxonomy;
  private final Exclusions exclusions;

  SolutionChecks(Regions logic, Exclusions exclusions) {
    this.logic = logic;
    this.taxonomy = logic.vocabulary().taxonomy();
    this.exclusions = exclusions;
  }

  List<Finding> check(RuleProfile profile) {
    List<Finding> findings = new ArrayList<>();
    Rule rule = profile.rule();
    for (Edit edit : profile.edits()) {
      Optional<Finding> contradiction = contradiction(rule, edit);
      contradiction
          .or(() -> edit.isOnSet() ? leftover(profile, edit) : Optional.empty())
          .ifPresent(findings::add);
      if (!edit.isOnSet() && edit.added().isEmpty()) {
        findings.add(
            Finding.about(
                rule,
                Severity.ERROR,
                "incomplete-solution",
                "The rule "
                    + rule.name()
                    + " takes the value of "
                    + edit.attribute().name()
                    + " away, and gives it no new one.",
                "Say what it should be set to."));
      }
      edit.kept().stream()
          .filter(
              concept ->
                  RuleOutcome.of(profile, profile.footprint(), logic)
                      .edits()
                      .contains(new Change.Add(edit.attribute().name(), concept)))
          .forEach(
              concept ->
                  findings.add(
                      Finding.about(
                          rule,
                          Severity.WARNING,
                          ABSTRACT,
                          "The rule "
                              + rule.name()
                              + " keeps "
                              + concept
                              + ", so where it removes the only such decision, it leaves a choice open.",
                          "Add a replacement, or do not ask for " + concept + ".")));
      edit.added().stream()
          .filter(taxonomy::isAbstract)
          .forEach(concept -> findings.add(abstractDecision(rule, edit, concept)));
    }
    return findings;
  }

  private Optional<Finding> contradiction(Rule rule, Edit edit) {
    for (String concept : edit.added()) {
      if (taxonomy.areDisjoint(concept, concept)) {
        return inconsistent(
            rule,
            "adds " + concept + ", of which the ontology allows no instance",
            "Add something else, or correct the ontology.");
      }
      // In a composite, one step may well add what an earlier one removed.
      if (rule.steps().isEmpty() && edit.removes(concept, taxonomy)) {
        String removed =
            edit.removed().stream()
                .filter(general -> taxonomy.entails(concept, general))
                .findFirst()
                .get();
        return inconsistent(
            rule,
            "removes "
                + removed
                + ", but adds "
                + (removed.equals(concept) ? "it again" : concept + ", which entails it"),
            "Remove only the decision that is to go.");
      }
    }
    if (!edit.isOnSet() && edit.added().size() > 1) {
      return inconsistent(
          rule,
          "gives "
              + edit.attribute().name()
              + " several values, "
              + RuleWords.series(edit.added(), "and"),
          "Keep one of them.");
    }
    List<String> rivals = exclusions.between(edit.added(), edit.added());
    return rivals.isEmpty()
        ? Optional.empty()
        : inconsistent(
            rule,
            "adds " + RuleWords.series(rivals, "and") + ", which are disjoint",
            "Keep one of them.");
  }

  /** A decision that the source may hold, that the rule leaves, and that excludes one it adds. */
  private Optional<Finding> leftover(RuleProfile profile, Edit edit) {
    Rule rule = profile.rule();
    Region before =
        profile
            .footprint()
            .region(Subject.SOLUTION, edit.attribute().name())
            .orElse(logic.of(edit.attribute(), List.of(), false));
    for (String concept : edit.added()) {
      for (String rival : exclusions.rivalsOf(concept)) {
        boolean isPutBack = ConceptLists.isEntailed(rival, edit.kept(), taxonomy);
        if (isPutBack || mayKeep(rival, before, edit)) {
          boolean isSure = isPutBack || surelyKeeps(rival, before, edit);
          List<Change> mended = new ArrayList<>(rule.changes());
          mended.add(0, new Change.Remove(edit.attribute().name(), rival));
          return Optional.of(
              Finding.about(
                  rule,
                  isSure ? Severity.ERROR : Severity.WARNING,
                  INCONSISTENT,
                  "The rule "
                      + rule.name()
                      + " adds "
                      + concept
                      + " to a solution that "
                      + (isSure ? "keeps " : "may keep ")
                      + rival
                      + ", and the two are disjoint.",
                  "Remove " + rival + ", or require that the solution lacks it.",
                  rewrite(rule, mended, "Remove " + rival + " too")));
        }
      }
    }
    return Optional.empty();
  }

  private boolean mayKeep(String concept, Region before, Edit edit) {
    return taxonomy.descendants(concept).stream()
        .anyMatch(
            kept ->
                !edit.removes(kept, taxonomy)
                    && exclusions
                        .grown(
                            Symbols.of(kept),
                            before,
                            held ->
                                ConceptLists.mostSpecific(held.names(), taxonomy).contains(kept))
                        .isPresent());
  }

  private boolean surelyKeeps(String concept, Region before, Edit edit) {
    List<String> removable =
        edit.removed().stream()
            .filter(one -> logic.overlap(before, holding(List.of(one), edit)))
            .toList();
    Edit real = new Edit(edit.attribute(), removable, List.of(), List.of());
    return logic.implies(before, holding(real.spared(concept, taxonomy), edit));
  }

  private Region holding(List<String> anyOf, Edit edit) {
    return logic.of(edit.attribute(), List.of(new Constraint.AnyOf(anyOf)), false);
  }

  private Finding abstractDecision(Rule rule, Edit edit, String concept) {
    List<String> concrete =
        taxonomy.descendants(concept).stream()
            .filter(below -> !taxonomy.isAbstract(below) && !edit.removes(below, taxonomy))
            .toList();
    Change vague = new Change.Add(edit.attribute().name(), concept);
    Fix[] fixes =
        concrete.stream()
            .limit(MOST_CHOICES)
            .flatMap(
                below ->
                    Stream.of(
                        rewrite(
                            rule,
                            rule.changes().stream()
                                .map(
                                    change ->
                                        change.equals(vague)
                                            ? new Change.Add(vague.attribute(), below)
                                            : change)
                                .toList(),
                            "Use " + below + " instead")))
            .toArray(Fix[]::new);
    return Finding.about(
        rule,
        Severity.WARNING,
        ABSTRACT,
        "The rule " + rule.name() + " prescribes " + concept + ", which leaves a choice open.",
        concrete.isEmpty() ? "" : "Choose from: " + Spelling.list(concrete) + ".",
        fixes);
  }

  /** No fix for a composite, whose changes are those of its steps. */
  private static Fix[] rewrite(Rule rule, List<Change> changes, String label) {
    Rule mended =
        new Rule(
            rule.name(),
            rule.conditions(),
            changes,
            rule.explanation(),
            rule.priority(),
            Optional.empty(),
            rule.learned(),
            List.of());
    return rule.steps().isEmpty()
        ? new Fix[] {new Fix.Replace(rule.name(), mended, label)}
        : new Fix[0];
  }

  private static Optional<Finding> inconsistent(Rule rule, String fault, String remedy) {
    return Optional.of(
        Finding.about(
            rule,
            Severity.ERROR,
            INCONSISTENT,
            "The rule " + rule.name() + " " + fault + ".",
            remedy));
  }
}
