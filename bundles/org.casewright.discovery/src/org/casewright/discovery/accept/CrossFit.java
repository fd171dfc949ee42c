package org.casewright.discovery.accept;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.checking.gain.ProblemFolds;
import org.casewright.core.pairs.Pairs;
import org.casewright.discovery.find.RuleProposals;
import org.casewright.discovery.itemsets.RuleKey;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;

/**
 * Fitted rules as the finder gives them when it has not seen a fold of the cases. On that fold, the
 * gain of such a refit is not flattered by the search.
 *
 * @param refits by fitted rule and then by fold; empty where nothing like the rule is found
 */
record CrossFit(Map<Rule, List<Optional<Rule>>> refits) {
  static final CrossFit NONE = new CrossFit(Map.of());

  /** Of the pairs on which either of two rules fires, both must fire on this share to be alike. */
  private static final double LEAST_OVERLAP = 0.25;

  /** A refit on few cases needs most of them, and one on many is slow. */
  private static final int FEW_CASES = 1000;

  private static final int FOLDS_OF_FEW = 5;
  private static final int FOLDS_OF_MANY = 3;

  /** A rule, what it changes whatever its numbers, and the near pairs on which it fires. */
  private record RuleReach(Rule rule, String effect, BitSet pairs) {
    static RuleReach of(Rule rule, CaseMatcher matcher, Pairs near) {
      BitSet sources = matcher.sources(rule);
      BitSet targets = matcher.targets(rule);
      return new RuleReach(
          rule,
          effectOf(rule),
          BitSets.where(
              near.size(),
              at -> sources.get(near.sources()[at]) && targets.get(near.targets()[at])));
    }

    /** On a fold, a table may list other entries, and is still the same rule. */
    private static String effectOf(Rule rule) {
      return rule.changes().get(0) instanceof Change.BySymbol table
          ? RuleKey.ofTrend(table)
          : RuleKey.of(Rule.of("", List.of(), rule.changes(), ""));
    }

    double overlap(RuleReach other, BitSet among) {
      if (!effect.equals(other.effect)
          || rule.conditions().isEmpty() != other.rule.conditions().isEmpty()) {
        return 0;
      }
      return BitSets.and(BitSets.and(pairs, other.pairs), among).cardinality()
          / Math.max(1.0, BitSets.and(BitSets.or(pairs, other.pairs), among).cardinality());
    }
  }

  /**
   * @param cases those that the rules were fitted to, as are the near pairs
   * @param present the domain's rules, of which those that are not among the fitted ones fire first
   */
  static CrossFit of(
      Collection<Rule> fitted,
      CaseBase cases,
      Pairs near,
      List<Rule> present,
      Predicate<Attribute> isMined,
      Progress progress) {
    Set<String> keys = fitted.stream().map(RuleKey::of).collect(Collectors.toSet());
    List<Rule> given = present.stream().filter(rule -> !keys.contains(RuleKey.of(rule))).toList();
    int folds = cases.size() <= FEW_CASES ? FOLDS_OF_FEW : FOLDS_OF_MANY;
    int[] foldOf = new int[cases.size()];
    Arrays.setAll(foldOf, row -> ProblemFolds.of(cases.problem(row), folds));
    CaseMatcher matcher = new CaseMatcher(cases);
    List<RuleReach> originals =
        fitted.stream()
            .filter(CrossFit::canBeFound)
            .map(rule -> RuleReach.of(rule, matcher, near))
            .toList();
    progress.begin("Finding the rules again on folds", folds);
    List<List<Optional<Rule>>> byFold =
        IntStream.range(0, folds)
            .parallel()
            .mapToObj(
                fold -> {
                  Pairs.Test isSeen =
                      (source, target) -> foldOf[source] != fold && foldOf[target] != fold;
                  List<RuleReach> found =
                      RuleProposals.find(
                              cases, near.where(isSeen), given, isMined, progress.silent())
                          .stream()
                          .map(rule -> RuleReach.of(rule, matcher, near))
                          .toList();
                  BitSet seen =
                      BitSets.where(
                          near.size(), at -> isSeen.holds(near.sources()[at], near.targets()[at]));
                  progress.advance(1);
                  return originals.stream().map(one -> mostAlike(one, found, seen)).toList();
                })
            .toList();
    Map<Rule, List<Optional<Rule>>> refits = new HashMap<>();
    for (int at = 0; at < originals.size(); at++) {
      int position = at;
      refits.put(
          originals.get(at).rule(), byFold.stream().map(found -> found.get(position)).toList());
    }
    return new CrossFit(refits);
  }

  /** A stored run can hold a fixed step for a number, which no finder would give again. */
  private static boolean canBeFound(Rule rule) {
    return rule.changes().stream()
        .allMatch(change -> !Shift.isNumeric(change) || Shift.by(change).isPresent());
  }

  private static Optional<Rule> mostAlike(RuleReach original, List<RuleReach> found, BitSet seen) {
    Optional<Rule> best = Optional.empty();
    double most = LEAST_OVERLAP;
    for (RuleReach other : found) {
      double overlap = original.overlap(other, seen);
      if (overlap > most) {
        most = overlap;
        best = Optional.of(other.rule());
      }
    }
    return best;
  }

  /** Empty for a rule that was not fitted. Its name, priority and evidence play no part. */
  Optional<List<Optional<Rule>>> of(Rule rule) {
    return Optional.ofNullable(refits.get(bare(rule)));
  }

  static Rule bare(Rule rule) {
    return Rule.of("", rule.conditions(), rule.changes(), "");
  }
}
