package org.casewright.runtime.solve;

import java.util.List;
import java.util.stream.IntStream;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;

/**
 * Tells the queries that state fewer values than any concrete case. A gap in a case may mean
 * something, such as that a house has no basement. A gap in such a query means nothing.
 */
final class PartialQueries {
  private final List<String> attributes;
  private final long leastStated;

  PartialQueries(CaseBase cases) {
    attributes = cases.vocabulary().attributes(Side.PROBLEM).stream().map(Attribute::name).toList();
    leastStated =
        IntStream.range(0, cases.size())
            .filter(row -> !cases.isGeneral(row))
            .mapToLong(
                row -> attributes.stream().filter(name -> cases.column(name).isKnown(row)).count())
            .min()
            .orElse(0);
  }

  /** Whether the rule has learned from the cases what a gap in the target means. */
  static boolean readsGaps(Rule rule) {
    return rule.evidence().isPresent()
        && rule.conditions().stream()
            .anyMatch(
                one ->
                    one.subject() == Subject.TARGET && one.constraint().equals(Constraint.UNKNOWN));
  }

  boolean contains(Description query) {
    return attributes.stream().filter(query.values()::containsKey).count() < leastStated;
  }
}
