package org.casewright.rules.evidence;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.casewright.core.pairs.Pairs;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.effects.Edit;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Matcher;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Taxonomy;

/**
 * Matches rules against a whole case base, testing each distinct condition once. Safe for any
 * thread.
 */
public final class CaseMatcher {
  private final CaseBase cases;
  private final Matcher matcher;
  private final Map<Condition, BitSet> rows = new ConcurrentHashMap<>();

  public CaseMatcher(CaseBase cases) {
    this.cases = cases;
    this.matcher = new Matcher(cases.vocabulary());
  }

  public CaseBase cases() {
    return cases;
  }

  /** The cases that meet the constraint. The set is shared, so nobody may change it. */
  public BitSet rows(String attribute, Constraint constraint) {
    return rows.computeIfAbsent(
        new Condition(Subject.SOURCE, attribute, constraint),
        condition -> matcher.rows(cases, condition));
  }

  /** The cases from which the rule can start. */
  public BitSet sources(Rule rule) {
    return side(rule, false);
  }

  /** The cases to which the rule can lead. */
  public BitSet targets(Rule rule) {
    return side(rule, true);
  }

  /** The pairs on which the rule fires, ready to be counted and judged. */
  public EvidencePairs reach(Rule rule) {
    BitSet targets = targets(rule);
    List<Trend> trends = new ArrayList<>();
    for (String attribute : rule.changes().stream().map(Change::attribute).distinct().toList()) {
      List<Change> numeric = Shift.on(attribute, rule);
      if (numeric.isEmpty()) {
        targets.and(rows(attribute, Constraint.known(cases.vocabulary().attribute(attribute))));
      } else {
        targets.and(known(ShiftColumns.numbers(attribute, cases)));
        trends.add(new Trend(cases, attribute, numeric));
      }
    }
    return new EvidencePairs(sources(rule), targets, showing(rule, targets), trends);
  }

  /** On all ordered pairs of distinct cases. */
  public Evidence evidence(Rule rule) {
    return reach(rule).evidence();
  }

  public Evidence evidence(Rule rule, Pairs pairs) {
    return reach(rule).evidence(pairs);
  }

  private BitSet showing(Rule rule, BitSet targets) {
    BitSet showing = BitSets.copy(targets);
    Taxonomy taxonomy = cases.vocabulary().taxonomy();
    for (Edit edit : Edit.of(rule, cases.vocabulary())) {
      edit.ensured(taxonomy)
          .forEach(constraint -> showing.and(rows(edit.attribute().name(), constraint)));
    }
    return showing;
  }

  private BitSet side(Rule rule, boolean isTarget) {
    BitSet met = BitSets.all(cases.size());
    for (Condition condition : rule.conditions()) {
      if (condition.subject() == Subject.TARGET == isTarget) {
        met.and(rows(condition.attribute(), condition.constraint()));
      }
    }
    for (Change change : rule.changes()) {
      if (Shift.by(change).isPresent()) {
        met.and(known(ShiftColumns.terms(change, cases)));
      }
      if (Shift.isNumeric(change) && !isTarget) {
        met.and(known(ShiftColumns.numbers(change.attribute(), cases)));
      }
    }
    return met;
  }

  private static BitSet known(double[] numbers) {
    return Matcher.rowsWhere(numbers.length, row -> !Double.isNaN(numbers[row]));
  }
}
