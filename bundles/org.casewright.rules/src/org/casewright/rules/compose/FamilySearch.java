package org.casewright.rules.compose;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.logic.RuleProfile;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Entailment;

/**
 * Drops rules one by one, the narrowest first, as long as all the given ones still follow. Dropping
 * never makes another rule easier to drop, so one pass leaves no member redundant.
 */
final class FamilySearch {
  private final List<Rule> given;
  private final Progress progress;
  private final List<Covering.Measured> rules;
  private final Covering covering;
  private final BitSet members;
  private final List<List<Integer>> derivations = new ArrayList<>();
  private final List<BitSet> dependents = new ArrayList<>();

  FamilySearch(List<Rule> given, CaseBase cases, Entailment entailment, Progress progress) {
    this.given = given;
    this.progress = progress;
    Regions logic = new Regions(cases);
    CaseMatcher matcher = new CaseMatcher(cases);
    progress.begin("Measuring rules", given.size());
    // The broadest come first, so that derivations rest on the rules most likely to stay.
    this.rules =
        given.stream()
            .map(rule -> RuleProfile.of(rule, logic))
            .filter(profile -> !profile.footprint().isEmpty())
            .map(
                profile -> {
                  progress.checkCancelled();
                  progress.advance(1);
                  return Covering.Measured.of(profile, matcher);
                })
            .sorted(
                Comparator.<Covering.Measured>comparingLong(rule -> -rule.evidence().pairs())
                    .thenComparingInt(rule -> rule.profile().rule().steps().size())
                    .thenComparingInt(rule -> rule.profile().footprint().size())
                    .thenComparing(rule -> rule.profile().name()))
            .toList();
    this.covering = new Covering(rules, logic, matcher, entailment);
    this.members = BitSets.all(rules.size());
    for (int position = 0; position < rules.size(); position++) {
      derivations.add(List.of());
      dependents.add(new BitSet());
    }
  }

  Family run() {
    dropAll("Dropping covered rules", 1);
    int withoutComposition = members.cardinality();
    dropAll("Dropping composable rules", Covering.MOST_STEPS);
    Map<Rule, Integer> positions = new HashMap<>();
    List<Rule> kept = new ArrayList<>();
    List<Family.Derivation> dropped = new ArrayList<>();
    for (int position = rules.size() - 1; position >= 0; position--) {
      positions.put(rule(position), position);
    }
    for (Rule rule : new LinkedHashSet<>(given)) {
      int position = positions.getOrDefault(rule, -1);
      if (position >= 0 && members.get(position)) {
        Evidence evidence = rules.get(position).evidence();
        kept.add(
            evidence.pairs() == 0 || rule.evidence().isPresent()
                ? rule
                : rule.withEvidence(evidence));
      } else {
        dropped.add(
            new Family.Derivation(
                rule,
                position < 0
                    ? List.of()
                    : derivations.get(position).stream().map(this::rule).toList()));
      }
    }
    return new Family(kept, dropped, withoutComposition);
  }

  private void dropAll(String stage, int mostSteps) {
    progress.begin(stage, members.cardinality());
    for (int member = members.length() - 1;
        member >= 0;
        member = members.previousSetBit(member - 1)) {
      members.clear(member);
      members.set(member, !deriveWithout(member, mostSteps));
      progress.advance(1);
    }
  }

  /** Derives the member, and each rule that rests on it, from the other members. */
  private boolean deriveWithout(int member, int mostSteps) {
    Map<Integer, List<Integer>> found = new LinkedHashMap<>();
    for (int position :
        IntStream.concat(IntStream.of(member), dependents.get(member).stream()).toArray()) {
      progress.checkCancelled();
      List<Integer> steps = covering.derive(rules.get(position), members, mostSteps);
      if (steps.isEmpty()) {
        return false;
      }
      found.put(position, steps);
    }
    found.forEach(
        (position, steps) -> {
          derivations.set(position, steps).forEach(old -> dependents.get(old).clear(position));
          steps.forEach(step -> dependents.get(step).set(position));
        });
    return true;
  }

  private Rule rule(int position) {
    return rules.get(position).profile().rule();
  }
}
