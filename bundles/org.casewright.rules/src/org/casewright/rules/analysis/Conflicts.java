package org.casewright.rules.analysis;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.casewright.runtime.Severity;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.effects.Edit;
import org.casewright.runtime.firing.Clash;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * Finds rules that disagree. A rule gets one finding of each kind, which names all the earlier
 * rules involved, so that many rivals do not make many markers.
 */
final class Conflicts {
  private final Relations rules;
  private final Vocabulary vocabulary;
  private final Exclusions exclusions;

  Conflicts(Relations rules, Vocabulary vocabulary, Exclusions exclusions) {
    this.rules = rules;
    this.vocabulary = vocabulary;
    this.exclusions = exclusions;
  }

  void find(int position, List<Finding> findings) {
    Rule rule = rules.get(position).rule();
    for (Edit edit : rules.get(position).stated().edits()) {
      BitSet standing = new BitSet();
      BitSet decided = new BitSet();
      BitSet rivals = rules.rivals(position, edit);
      for (int rival = rivals.previousSetBit(position);
          rival >= 0;
          rival = rivals.previousSetBit(rival - 1)) {
        Rule other = rules.get(rival).rule();
        if (other.priority() == rule.priority()) {
          boolean stands = rules.clash(edit, position, rival).stands();
          // Learned rules overlap by design, so only an undecided clash among them is news.
          if ((stands || !rule.learned() || !other.learned())
              && rules.reallyMeet(position, rival)) {
            (stands ? standing : decided).set(rival);
          }
        }
      }
      if (!standing.isEmpty()) {
        findings.add(conflict(position, edit, standing));
      }
      if (!decided.isEmpty()) {
        findings.add(conflict(position, edit, decided));
      }
      if (edit.isOnSet()) {
        findExclusion(position, edit, findings);
      }
    }
  }

  private Finding conflict(int position, Edit edit, BitSet rivals) {
    int rival = rivals.nextSetBit(0);
    Rule rule = rules.get(position).rule();
    Rule other = rules.get(rival).rule();
    Clash clash = rules.clash(edit, position, rival);
    Optional<Counterexample> counterexample = rules.counterexample(position, rival);
    List<String> names = rules.names(rivals);
    String message =
        "The rule "
            + rule.name()
            + " conflicts with "
            + other.name()
            + ": for "
            + counterexample.get().describe(vocabulary)
            + ", it would "
            + effect(rule, edit)
            + ", while "
            + other.name()
            + " would "
            + effect(other, edit)
            + ". "
            + (clash.stands()
                ? "Nothing decides between them, so neither applies."
                : clash.describe())
            + (names.size() > 1
                ? " It also conflicts with " + Spelling.list(names.subList(1, names.size())) + "."
                : "");
    return Finding.about(
            rule,
            clash.stands() ? Severity.WARNING : Severity.NOTE,
            clash.stands() ? "conflict" : "decided-conflict",
            message,
            clash.stands() ? "Give one a priority, or tell them apart by a condition." : "",
            new Fix.SetPriority(rule.name(), rule.priority() + 1),
            new Fix.SetPriority(other.name(), rule.priority() + 1))
        .involving(names, counterexample);
  }

  private void findExclusion(int position, Edit edit, List<Finding> findings) {
    BitSet partners = rules.excluders(position, edit);
    partners.clear(position, rules.size());
    partners.stream()
        .filter(other -> !rules.reallyMeet(position, other))
        .boxed()
        .toList()
        .forEach(partners::clear);
    if (!partners.isEmpty()) {
      CheckedRule other = rules.get(partners.nextSetBit(0));
      Rule rule = rules.get(position).rule();
      Optional<Counterexample> counterexample =
          rules.counterexample(position, partners.nextSetBit(0));
      List<String> decisions =
          exclusions.between(
              edit.added(), other.stated().edit(edit.attribute().name()).get().added());
      findings.add(
          Finding.about(
                  rule,
                  Severity.WARNING,
                  SolutionChecks.INCONSISTENT,
                  "The rules "
                      + rule.name()
                      + " and "
                      + other.name()
                      + " add "
                      + RuleWords.series(decisions, "and")
                      + ", which are disjoint, for "
                      + counterexample.get().describe(vocabulary)
                      + ".",
                  "Let each remove what the other adds, so that a priority can decide, or tell them apart by a condition.")
              .involving(rules.names(partners), counterexample));
    }
  }

  private String effect(Rule rule, Edit edit) {
    return new RuleWords(vocabulary)
        .changes(
            rule.changes().stream()
                .filter(change -> change.attribute().equals(edit.attribute().name()))
                .toList());
  }
}
