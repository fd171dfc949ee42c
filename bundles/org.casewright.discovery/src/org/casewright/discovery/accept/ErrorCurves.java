package org.casewright.discovery.accept;

import java.util.Arrays;
import java.util.List;
import org.casewright.checking.gain.HeldOutAnswers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Rule;

/** The held-out error without any rule, and then with each more of the rules in their order. */
final class ErrorCurves {
  private ErrorCurves() {}

  static double[] of(HeldOutAnswers answers, Progress progress) {
    return completed(new double[0], answers, progress);
  }

  /** Takes over the start of a curve on the same cases, as far as its rules are the same. */
  static double[] continued(
      List<Rule> earlier, double[] itsCurve, HeldOutAnswers answers, Progress progress) {
    int differs = Arrays.mismatch(earlier.toArray(), answers.rules().toArray());
    return completed(
        Arrays.copyOf(itsCurve, differs < 0 ? itsCurve.length : differs + 1), answers, progress);
  }

  private static double[] completed(double[] start, HeldOutAnswers answers, Progress progress) {
    List<Rule> rules = answers.rules();
    double[] errors = Arrays.copyOf(start, rules.size() + 1);
    HeldOutAnswers partial = answers;
    for (int count = rules.size(); count >= start.length; count--) {
      progress.checkCancelled();
      partial = partial.withRules(rules.subList(0, count), progress);
      errors[count] = partial.error();
    }
    return errors;
  }
}
