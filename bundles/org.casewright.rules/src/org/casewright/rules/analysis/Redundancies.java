package org.casewright.rules.analysis;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.casewright.rules.compose.Covering;
import org.casewright.rules.logic.RuleOutcome;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Severity;
import org.casewright.runtime.effects.Edit;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.firing.Clash;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;

/** Finds rules that add nothing to the others. */
final class Redundancies {
  private final Relations rules;
  private final Regions logic;

  Redundancies(Relations rules, Regions logic) {
    this.rules = rules;
    this.logic = logic;
  }

  void find(int position, List<Finding> findings) {
    CheckedRule rule = rules.get(position);
    BitSet enclosing = rules.enclosing(position);
    overruled(position, enclosing)
        .or(() -> rule.outcome().isNothing() ? idle(position) : repeated(position, enclosing))
        .ifPresent(findings::add);
  }

  private Optional<Finding> overruled(int position, BitSet enclosing) {
    CheckedRule rule = rules.get(position);
    BitSet winners = new BitSet();
    for (Edit edit : rule.stated().edits()) {
      OptionalInt winner =
          BitSets.and(enclosing, rules.rivals(position, edit)).stream()
              .filter(other -> rules.get(other).rule().priority() > rule.rule().priority())
              .findFirst();
      if (winner.isEmpty()) {
        return Optional.empty();
      }
      winners.set(winner.getAsInt());
    }
    if (winners.isEmpty() || !rule.stated().shifts().isEmpty()) {
      return Optional.empty();
    }
    int above =
        winners.stream().map(other -> rules.get(other).rule().priority()).max().getAsInt() + 1;
    return Optional.of(
        Finding.about(
                rule.rule(),
                Severity.WARNING,
                "overruled",
                "The rule "
                    + rule.name()
                    + " never applies: wherever it fires, it loses to the higher priority of "
                    + RuleWords.series(rules.names(winners), "and")
                    + ".",
                "Raise its priority, or delete it.",
                new Fix.SetPriority(rule.name(), above),
                new Fix.Delete(rule.name()))
            .involving(rules.names(winners), Optional.empty()));
  }

  /**
   * A rule that leaves the solution as it is still has a use if it keeps another from changing it.
   */
  private Optional<Finding> idle(int position) {
    CheckedRule rule = rules.get(position);
    boolean blocks =
        rule.stated().edits().stream()
            .anyMatch(
                edit ->
                    rules.rivals(position, edit).stream()
                        .anyMatch(rival -> standing(edit, position, rival) >= 0));
    return blocks
        ? Optional.empty()
        : Optional.of(
            Finding.about(
                rule.rule(),
                Severity.WARNING,
                "changes-nothing",
                "The rule "
                    + rule.name()
                    + " changes nothing: each solution that it accepts stays as it is.",
                "Correct its changes, or delete it.",
                new Fix.Delete(rule.name())));
  }

  private Optional<Finding> repeated(int position, BitSet enclosing) {
    CheckedRule rule = rules.get(position);
    for (int other = enclosing.nextSetBit(0); other >= 0; other = enclosing.nextSetBit(other + 1)) {
      CheckedRule general = rules.get(other);
      if (!mayInclude(general, rule)) {
        continue;
      }
      RuleOutcome there = RuleOutcome.of(general.stated(), rule.footprint(), logic);
      boolean isEqual =
          there.equals(rule.outcome()) && general.footprint().implies(rule.footprint());
      // Of two equal rules, the later is reported, unless it is the stronger.
      boolean isSecond = !isEqual || other < position || outranks(other, position);
      if (there.includes(rule.outcome()) && isSecond && !outranks(position, other)) {
        return Optional.of(repetition(rule.rule(), general.rule(), isEqual));
      }
    }
    return Optional.empty();
  }

  /** Spares most comparisons. Learned rules vote and add up, so they may well repeat each other. */
  private static boolean mayInclude(CheckedRule general, CheckedRule rule) {
    return !(general.rule().learned() && rule.rule().learned())
        && general.outcome().shifts().keySet().containsAll(rule.outcome().shifts().keySet())
        && (rule.outcome().edits().isEmpty() || !general.stated().edits().isEmpty());
  }

  private static Finding repetition(Rule rule, Rule general, boolean isEqual) {
    boolean twice = rule.changes().stream().anyMatch(Shift::isNumeric);
    boolean moreReliable =
        !isEqual
            && !twice
            && rule.evidence().isPresent()
            && general.evidence().isPresent()
            && !Covering.isReliableEnough(
                general.evidence().get().confidence(), rule.evidence().get().confidence());
    String message =
        "The rule "
            + rule.name()
            + (isEqual
                ? " is equal to " + general.name()
                : " is subsumed by "
                    + general.name()
                    + ", which makes its changes wherever it fires")
            + (twice
                ? "; the numeric change is made twice."
                : moreReliable ? ", though less reliably." : ".");
    return Finding.about(
            rule,
            moreReliable ? Severity.NOTE : Severity.WARNING,
            isEqual ? "duplicate" : "subsumed",
            message,
            moreReliable ? "" : "Delete it, or say what sets it apart.",
            new Fix.Delete(rule.name()))
        .involving(List.of(general.name()), Optional.empty());
  }

  /** Whether the rule fares better than the other against some third rule, and so is needed. */
  private boolean outranks(int position, int other) {
    for (Edit edit : rules.get(position).stated().edits()) {
      Optional<Edit> theirs = rules.get(other).stated().edit(edit.attribute().name());
      BitSet mine = rules.rivals(position, edit);
      BitSet shared = theirs.isEmpty() ? new BitSet() : rules.rivals(other, theirs.get());
      if (mine.stream()
          .anyMatch(
              rival ->
                  rival != other
                      && standing(edit, position, rival)
                          > (shared.get(rival) ? standing(edit, other, rival) : -1))) {
        return true;
      }
    }
    return false;
  }

  /** 1 if the rule wins its clash with the rival, -1 if it loses, and 0 if that is undecided. */
  private int standing(Edit edit, int position, int rival) {
    Clash clash = rules.clash(edit, position, rival);
    if (clash.stands()) {
      return 0;
    }
    return clash.first() == rules.get(position).rule() ? 1 : -1;
  }
}
