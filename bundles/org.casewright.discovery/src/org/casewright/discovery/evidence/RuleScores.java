package org.casewright.discovery.evidence;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.casewright.core.pairs.Pairs;
import org.casewright.discovery.itemsets.ItemsetScore;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.evidence.NumericPrediction;
import org.casewright.rules.evidence.ShiftColumns;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;

/** Scores rules on near pairs, as itemsets are scored. Safe for any thread. */
public final class RuleScores {
  private final CaseMatcher matcher;
  private final Pairs near;
  private final Map<Object, Double> baseRates = new ConcurrentHashMap<>();

  public RuleScores(CaseMatcher matcher, Pairs near) {
    this.matcher = matcher;
    this.near = near;
  }

  public ItemsetScore of(Rule rule) {
    Evidence evidence = matcher.evidence(rule, near);
    return new ItemsetScore(
        (int) evidence.pairs(), (int) evidence.confirmed(), (float) baseRate(rule));
  }

  private double baseRate(Rule rule) {
    Change change = rule.changes().get(0);
    if (Shift.isNumeric(change)) {
      return baseRates.computeIfAbsent(change.attribute(), key -> shareRising(change.attribute()));
    }
    List<Condition> onSolution =
        rule.conditions().stream().filter(one -> one.subject() == Subject.SOLUTION).toList();
    Rule bare = Rule.of("", onSolution, rule.changes(), "");
    return baseRates.computeIfAbsent(bare, key -> matcher.evidence(bare, near).confidence());
  }

  /** Whatever the problems, a number that changes rises as often as it falls. */
  private double shareRising(String attribute) {
    double[] values = ShiftColumns.numbers(attribute, matcher.cases());
    Pairs known = NumericPrediction.exact(near, attribute, matcher.cases());
    return known.where((source, target) -> values[source] != values[target]).size()
        / (2.0 * Math.max(1, known.size()));
  }
}
