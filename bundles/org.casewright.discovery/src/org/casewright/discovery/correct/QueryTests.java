package org.casewright.discovery.correct;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.domain.Domain;
import org.casewright.rules.RuleTest;
import org.casewright.rules.itemsets.RuleNames;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.demands.Demand;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Makes a test of a query and its right solution. */
public final class QueryTests {
  private static final int DIGITS = 6;

  private QueryTests() {}

  /**
   * @param name gets a number if another test has it
   * @param tolerance the share by which a number may miss the right one
   */
  public static RuleTest solving(
      Domain domain, String name, StatedQuery query, Description right, double tolerance) {
    return of(domain, name, query, widened(right, domain.vocabulary(), tolerance), false);
  }

  public static RuleTest diagnosing(
      Domain domain, String name, StatedQuery query, Description right) {
    return of(domain, name, query, right, true);
  }

  /** The solution with an interval in place of each number. */
  public static Description widened(Description right, Vocabulary vocabulary, double tolerance) {
    Description expected = right;
    for (Attribute attribute : vocabulary.attributes(Side.SOLUTION)) {
      double number = right.number(attribute.name());
      double margin = tolerance * Math.abs(number);
      if (attribute.isPlainNumber() && margin > 0) {
        expected =
            expected.with(
                attribute.name(),
                new Range(
                    Numbers.round(number - margin, DIGITS),
                    true,
                    Numbers.round(number + margin, DIGITS),
                    true));
      }
    }
    return expected;
  }

  private static RuleTest of(
      Domain domain, String name, StatedQuery query, Description expected, boolean diagnoses) {
    Set<String> taken =
        domain.knowledge().tests().stream().map(RuleTest::name).collect(Collectors.toSet());
    return new RuleTest(
        RuleNames.unique(name, taken),
        Optional.empty(),
        query.problem(),
        query.demands().stream().map(Demand::text).toList(),
        expected,
        diagnoses);
  }
}
