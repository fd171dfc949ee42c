package org.casewright.export.lowering;

import java.util.List;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Matcher;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * Each problem that meets the conditions entails the value, which is a concept or an interval.
 *
 * @param conditions all on the target
 */
public record Implication(List<Condition> conditions, String attribute, Value value) {
  /** Adds what the implications give, until they give no more. */
  public static Description apply(
      List<Implication> all, Description stated, Vocabulary vocabulary) {
    Matcher matcher = new Matcher(vocabulary);
    Description problem = stated;
    Description before;
    do {
      before = problem;
      for (Implication one : all) {
        Description known = problem;
        if (one.conditions.stream().allMatch(condition -> matcher.holds(condition, known))) {
          problem = one.refine(known);
        }
      }
    } while (!problem.equals(before));
    return problem;
  }

  private Description refine(Description problem) {
    if (value instanceof Range range) {
      Range narrow = problem.range(attribute).orElse(Range.ALL).intersect(range);
      return narrow.isEmpty() ? problem : problem.with(attribute, narrow);
    }
    return problem.with(
        attribute, problem.symbols(attribute).orElse(Symbols.NONE).with(((Symbols) value).names()));
  }
}
