package org.casewright.engine.consult;

import java.util.Comparator;
import java.util.Map;
import org.casewright.discovery.correct.QueryTests;
import org.casewright.engine.correct.CorrectOptions;
import org.casewright.runtime.solve.ExpectedSolution;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * An answer without its reasons.
 *
 * @param solution as people are shown it; empty if there is none
 * @param exact the same with all its digits, as a test sees it
 * @param intervals by attribute, where a number or a date lies nine times in ten
 */
public record BareAnswer(Description solution, Description exact, Map<String, Range> intervals) {
  /**
   * @param known any values, of which those of the solution count
   */
  public Agreement against(Description known, Vocabulary vocabulary) {
    if (solution.values().isEmpty()) {
      return Agreement.UNANSWERED;
    }
    Description right = known.only(Side.SOLUTION, vocabulary);
    return right.values().entrySet().stream()
        .map(one -> against(one.getKey(), one.getValue(), vocabulary))
        .max(Comparator.naturalOrder())
        .orElse(Agreement.UNKNOWN);
  }

  private Agreement against(String name, Value right, Vocabulary vocabulary) {
    Description expected =
        QueryTests.widened(
            Description.EMPTY.with(name, right), vocabulary, CorrectOptions.USUAL_TOLERANCE);
    if (ExpectedSolution.faults(expected, solution, vocabulary).isEmpty()) {
      return Agreement.RIGHT;
    }
    Range interval = intervals.get(name);
    return interval != null && right instanceof Range range && interval.encloses(range)
        ? Agreement.CLOSE
        : Agreement.WRONG;
  }
}
