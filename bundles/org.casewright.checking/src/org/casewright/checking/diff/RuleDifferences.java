package org.casewright.checking.diff;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.checking.diff.DomainDifference.Alteration;
import org.casewright.checking.diff.DomainDifference.DomainPart;
import org.casewright.domain.Domain;
import org.casewright.rules.logic.RuleOutcome;
import org.casewright.rules.logic.RuleProfile;
import org.casewright.runtime.Progress;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Pairs the rules of two versions by where they fire and what they do, and only then by name. */
final class RuleDifferences {
  private final Vocabulary olderVocabulary;
  private final Regions logic;
  private final boolean chains;
  private final List<Rule> older;
  private final List<Rule> newer;
  private final Map<Rule, Optional<RuleProfile>> olderProfiles = new HashMap<>();
  private final Map<Rule, RuleProfile> newerProfiles = new HashMap<>();
  private final List<DomainDifference> found = new ArrayList<>();

  private RuleDifferences(Domain before, Domain after) {
    olderVocabulary = before.vocabulary();
    logic = new Regions(after.vocabulary());
    chains = after.knowledge().retrieval().guided();
    older = new ArrayList<>(before.knowledge().rules());
    newer = new ArrayList<>(after.knowledge().rules());
  }

  /** In the order of their names. */
  static List<DomainDifference> between(Domain before, Domain after, Progress progress) {
    return new RuleDifferences(before, after).find(progress);
  }

  private List<DomainDifference> find(Progress progress) {
    BiPredicate<Rule, Rule> namesakes = (one, other) -> one.name().equals(other.name());
    pair(namesakes.and(this::meanTheSame), progress);
    pair(this::meanTheSame, progress);
    pair(namesakes, progress);
    pair(this::differInNumbersOnly, progress);
    newer.forEach(
        rule ->
            found.add(
                DomainDifference.added(
                    DomainPart.RULE, rule.name(), words(rule, logic.vocabulary()))));
    older.forEach(
        rule ->
            found.add(
                DomainDifference.removed(
                    DomainPart.RULE, rule.name(), words(rule, olderVocabulary))));
    found.sort(Comparator.comparing(DomainDifference::name));
    return found;
  }

  private void pair(BiPredicate<Rule, Rule> belongTogether, Progress progress) {
    for (Rule after : List.copyOf(newer)) {
      progress.checkCancelled();
      older.stream()
          .filter(before -> belongTogether.test(before, after))
          .findFirst()
          .ifPresent(before -> note(before, after));
    }
  }

  private void note(Rule before, Rule after) {
    older.remove(before);
    newer.remove(after);
    boolean isSame = meanTheSame(before, after);
    if (!isSame || !before.name().equals(after.name())) {
      found.add(
          new DomainDifference(
              DomainPart.RULE,
              isSame ? Alteration.RENAMED : Alteration.CHANGED,
              after.name(),
              before.name(),
              words(before, olderVocabulary) + (isSame ? "" : evidenceNote(before, after)),
              words(after, logic.vocabulary()) + (isSame ? "" : evidenceNote(after, before))));
    }
  }

  private boolean meanTheSame(Rule before, Rule after) {
    if (before.priority() != after.priority()
        || before.steps().size() != after.steps().size()
        || differInEvidence(before, after)) {
      return false;
    }
    RuleProfile other = newerProfiles.computeIfAbsent(after, rule -> RuleProfile.of(rule, logic));
    return olderProfiles
        .computeIfAbsent(before, this::inNewerTerms)
        .map(one -> isEquivalent(one, other))
        .orElseGet(() -> words(before, olderVocabulary).equals(words(after, logic.vocabulary())));
  }

  private boolean isEquivalent(RuleProfile one, RuleProfile other) {
    if (one.footprint().isEmpty() || other.footprint().isEmpty()) {
      return Set.copyOf(one.rule().conditions()).equals(Set.copyOf(other.rule().conditions()))
          && Set.copyOf(one.rule().changes()).equals(Set.copyOf(other.rule().changes()));
    }
    return one.footprint().implies(other.footprint())
        && other.footprint().implies(one.footprint())
        && RuleOutcome.of(one, one.footprint(), logic)
            .equals(RuleOutcome.of(other, one.footprint(), logic));
  }

  private boolean differInNumbersOnly(Rule before, Rule after) {
    return Set.copyOf(before.conditions()).equals(Set.copyOf(after.conditions()))
        && withoutNumbers(before).equals(withoutNumbers(after));
  }

  private static Set<Object> withoutNumbers(Rule rule) {
    return rule.changes().stream()
        .<Object>map(
            change ->
                Shift.isNumeric(change) ? List.of(change.attribute(), Shift.by(change)) : change)
        .collect(Collectors.toSet());
  }

  /** Empty if an attribute of the rule is gone, or has another type. */
  private Optional<RuleProfile> inNewerTerms(Rule rule) {
    boolean carriesOver =
        Stream.concat(
                rule.conditions().stream().map(Condition::attribute),
                rule.changes().stream()
                    .flatMap(
                        change ->
                            Stream.concat(
                                Stream.of(change.attribute()), Shift.by(change).stream())))
            .map(olderVocabulary::attribute)
            .allMatch(
                one ->
                    logic
                        .vocabulary()
                        .find(one.name())
                        .filter(
                            other ->
                                other.side() == one.side()
                                    && other.kind() == one.kind()
                                    && ValueTranslation.storeAlike(one, other))
                        .isPresent());
    return carriesOver ? Optional.of(RuleProfile.of(rule, logic)) : Optional.empty();
  }

  /**
   * Any evidence bounds a rule's answers, and lets them be declined. Its confidence orders chains,
   * and decides clashes, of which rules for numbers have none.
   */
  private boolean differInEvidence(Rule one, Rule other) {
    return one.evidence().isPresent() != other.evidence().isPresent()
        || (chains || !one.changes().stream().allMatch(Shift::isNumeric))
            && !one.evidence()
                .map(Evidence::confidence)
                .equals(other.evidence().map(Evidence::confidence));
  }

  private String evidenceNote(Rule rule, Rule other) {
    return rule.evidence()
        .filter(own -> differInEvidence(rule, other))
        .map(own -> " Evidence " + own.confirmed() + " of " + own.pairs() + " pairs.")
        .orElse("");
  }

  private static String words(Rule rule, Vocabulary vocabulary) {
    return new RuleWords(vocabulary).rule(rule)
        + (rule.priority() == 0 ? "" : " Priority " + rule.priority() + ".")
        + (rule.steps().isEmpty() ? "" : " Composed of " + RuleWords.chain(rule.steps()) + ".");
  }
}
