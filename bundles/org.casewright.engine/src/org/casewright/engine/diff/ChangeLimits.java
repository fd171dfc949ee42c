package org.casewright.engine.diff;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.casewright.checking.diff.AnswerComparison;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;

/**
 * How much a new version may change before a build fails.
 *
 * @param shift the share of its old value by which a number may move
 */
public record ChangeLimits(
    Optional<AnswerAllowance> changed, Optional<AnswerAllowance> worse, Optional<Double> shift) {

  /** A number of answers, or a share of them from 0 to 1. */
  public record AnswerAllowance(double amount, boolean isShare) {
    private boolean allows(long count, int of) {
      return (isShare ? (double) count / Math.max(1, of) : count) <= amount;
    }

    private String describe() {
      return isShare ? Numbers.percent(amount) : Numbers.exact(amount);
    }
  }

  /** An error for each limit that is passed, or that the answers cannot show to be kept. */
  public List<Diagnostic> check(VersionDiff diff) {
    AnswerComparison answers = diff.answers();
    List<String> passed = new ArrayList<>();
    changed
        .filter(limit -> !limit.allows(answers.moved().size(), answers.compared()))
        .ifPresent(
            limit ->
                passed.add(
                    tally(answers.moved().size(), answers.compared())
                        + " changed, and the limit is "
                        + limit.describe()
                        + "."));
    worse
        .filter(limit -> !limit.allows(answers.worse(), answers.judged()))
        .ifPresent(
            limit ->
                passed.add(
                    tally(answers.worse(), answers.judged())
                        + " got worse, and the limit is "
                        + limit.describe()
                        + "."));
    double furthest = Arrays.stream(answers.shifts()).max().orElse(0);
    shift
        .filter(limit -> furthest > limit)
        .ifPresent(
            limit ->
                passed.add(
                    "An answer moved by "
                        + DiffReport.share(furthest)
                        + ", and the limit is "
                        + Numbers.percent(limit)
                        + "."));
    if (shift.isPresent() && answers.lostNumbers() > 0) {
      passed.add(
          tally(answers.lostNumbers(), answers.compared())
              + " no longer give a number, which is past any limit on a move.");
    }
    Place place = Place.of(diff.newer().source().file());
    List<Diagnostic> errors = new ArrayList<>();
    passed.forEach(message -> errors.add(Diagnostic.error("change-limit", place, message, "")));
    if (worse.isPresent() && answers.judged() == 0) {
      errors.add(
          Diagnostic.error(
              "unknown-truth",
              place,
              "No query states its right solution, so none can be called worse.",
              "Add the solutions to the queries, or limit how many answers change."));
    }
    if (shift.isPresent()
        && answers.vocabulary().attributes(Side.SOLUTION).stream()
            .noneMatch(Attribute::isPlainNumber)) {
      errors.add(
          Diagnostic.error(
              "no-number",
              place,
              "The solution has no number that could move by a share.",
              "Limit how many answers change."));
    }
    return errors;
  }

  private static String tally(long count, int of) {
    return Numbers.grouped(count) + " of " + Numbers.count(of, "answer");
  }
}
