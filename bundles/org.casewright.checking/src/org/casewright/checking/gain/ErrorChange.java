package org.casewright.checking.gain;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.domain.Domain;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;

/** The held-out error of a domain, beside that of the domain before it was edited. */
public final class ErrorChange {
  private static final int DIGITS = 3;

  private final Domain domain;
  private final HeldOutAnswers answers;
  private final String effect;

  private ErrorChange(Domain domain, HeldOutAnswers answers, String effect) {
    this.domain = domain;
    this.answers = answers;
    this.effect = effect;
  }

  /** With nothing to compare. Empty if there are too few solved cases to answer any. */
  public static Optional<ErrorChange> of(Domain domain, Progress progress) {
    if (!canAnswer(domain)) {
      return Optional.empty();
    }
    HeldOutAnswers answers = HeldOutAnswers.of(domain, progress);
    return Optional.of(new ErrorChange(domain, answers, figure(answers.error())));
  }

  /** The change from this domain to another. The errors of other solutions are not compared. */
  public Optional<ErrorChange> to(Domain edited, Progress progress) {
    if (!canAnswer(edited) || !types(domain, Side.SOLUTION).equals(types(edited, Side.SOLUTION))) {
      return of(edited, progress);
    }
    HeldOutAnswers after = answers.on(edited, progress);
    String verdict = "";
    // Answers are paired by their problems, which other columns or types make unlike.
    if (types(domain, Side.PROBLEM).equals(types(edited, Side.PROBLEM))
        && domain.cases().size() == edited.cases().size()) {
      Gain gain = after.gainOverOther(answers);
      boolean isClear =
          gain.clearlyHelps() || gain.clearlyHarms() || gain.fixed() + gain.broken() == 0;
      verdict = ": " + gain.describe() + (isClear ? "" : ", which may be chance");
    }
    return Optional.of(
        new ErrorChange(
            edited, after, figure(answers.error()) + " → " + figure(after.error()) + verdict));
  }

  public Domain domain() {
    return domain;
  }

  /** As in {@code 0.21 → 0.18: fixes 14, breaks 1}. */
  public String effect() {
    return effect;
  }

  /** As in {@code share of wrong answers; 120 held-out answers}. */
  public String basis() {
    return answers.measure() + "; " + answers.describe();
  }

  private static boolean canAnswer(Domain domain) {
    return !domain.vocabulary().attributes(Side.SOLUTION).isEmpty()
        && !domain.vocabulary().attributes(Side.PROBLEM).isEmpty()
        && domain.casesToRank().solved().size() > 1;
  }

  private static Set<List<Object>> types(Domain domain, Side side) {
    return domain.vocabulary().attributes(side).stream()
        .map(
            one ->
                List.<Object>of(
                    one.name(),
                    one.kind(),
                    one.notation(),
                    one.kind() == Kind.ORDERED ? one.levels() : List.of()))
        .collect(Collectors.toSet());
  }

  private static String figure(double error) {
    return Numbers.exact(error >= 1000 ? Math.rint(error) : Numbers.round(error, DIGITS));
  }
}
