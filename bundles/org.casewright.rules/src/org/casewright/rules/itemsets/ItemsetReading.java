package org.casewright.rules.itemsets;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.casewright.core.pairs.Pairs;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;

/**
 * An itemset read as a rule, which has no name or explanation yet.
 *
 * @param open the solution attributes that the itemset changes without fixing their new value:
 *     numbers, whose change is still to be fitted, and single values that the analyst must choose
 * @param outcome what the itemset says of the target's solution, as conditions on the target
 */
public record ItemsetReading(Rule rule, List<Attribute> open, List<Condition> outcome) {

  /** Whether the rule says all that the itemset changes. */
  public boolean isComplete() {
    return open.isEmpty();
  }

  /** The reading with a change that settles one of the open attributes. */
  public ItemsetReading with(Change settled) {
    List<Change> changes = new ArrayList<>(rule.changes());
    changes.removeIf(change -> change.attribute().equals(settled.attribute()));
    changes.add(settled);
    return new ItemsetReading(
        Rule.of("", rule.conditions(), changes, ""), without(settled.attribute()).open, outcome);
  }

  /** The cases that can be the target of one of the itemset's pairs. */
  public BitSet targets(CaseMatcher matcher) {
    BitSet targets = matcher.targets(rule);
    outcome.forEach(
        condition -> targets.and(matcher.rows(condition.attribute(), condition.constraint())));
    return targets;
  }

  /** The reading with an open attribute left as it is. */
  ItemsetReading without(String attribute) {
    return new ItemsetReading(
        rule, open.stream().filter(one -> !one.name().equals(attribute)).toList(), outcome);
  }

  /** The itemset's pairs, or a fixed sample of about so many. */
  public Pairs pairs(CaseMatcher matcher, int most) {
    return Pairs.ofRectangle(matcher.sources(rule), targets(matcher), most);
  }
}
