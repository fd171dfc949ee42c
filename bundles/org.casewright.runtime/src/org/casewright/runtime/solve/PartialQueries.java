package org.casewright.runtime.solve;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;

/**
 * Tells the queries whose gaps no one concrete case has together. A gap in a case may mean
 * something, such as that a house has no basement. A gap in such a query means nothing.
 */
final class PartialQueries {
  private final List<String> attributes;
  private final List<BitSet> gapsOfCases;

  PartialQueries(CaseBase cases) {
    attributes = cases.vocabulary().attributes(Side.PROBLEM).stream().map(Attribute::name).toList();
    gapsOfCases =
        IntStream.range(0, cases.size())
            .filter(row -> !cases.isGeneral(row))
            .mapToObj(row -> gaps(name -> cases.column(name).isKnown(row)))
            .distinct()
            .toList();
  }

  /**
   * The rules as they hold for such queries: without what they have learned from the cases of a gap
   * in the target. Empty if none has.
   */
  static Optional<RuleSet> rulesFor(RuleSet rules) {
    Map<String, List<String>> entries = new HashMap<>();
    for (Rule rule : rules.rules()) {
      List<String> read =
          rule.changes().stream()
              .filter(change -> Shift.unknownEntry(change).isPresent())
              .flatMap(change -> Shift.by(change).stream())
              .toList();
      if (rule.evidence().isPresent() && !read.isEmpty()) {
        entries.put(rule.name(), read);
      }
    }
    return entries.isEmpty() && rules.rules().stream().noneMatch(PartialQueries::readsGaps)
        ? Optional.empty()
        : Optional.of(rules.without(PartialQueries::readsGaps).onlyWhereStated(entries));
  }

  private static boolean readsGaps(Rule rule) {
    return rule.evidence().isPresent()
        && rule.conditions().stream()
            .anyMatch(
                one ->
                    one.subject() == Subject.TARGET && one.constraint().equals(Constraint.UNKNOWN));
  }

  boolean contains(Description query) {
    BitSet gaps = gaps(query.values()::containsKey);
    return !gapsOfCases.isEmpty()
        && gapsOfCases.stream().noneMatch(theirs -> gaps.stream().allMatch(theirs::get));
  }

  private BitSet gaps(Predicate<String> isStated) {
    BitSet gaps = new BitSet();
    for (int at = 0; at < attributes.size(); at++) {
      gaps.set(at, !isStated.test(attributes.get(at)));
    }
    return gaps;
  }
}
