package org.casewright.workbench.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.casewright.checking.gain.Gain;
import org.casewright.checking.gain.HeldOutAnswers;
import org.casewright.reports.Plot;
import org.casewright.runtime.Numbers;
import org.casewright.workbench.session.Ranking;

/** The error of the held-out answers under the rules accepted so far, in words and as a curve. */
final class ErrorSoFar {
  private static final int DIGITS = 3;

  private ErrorSoFar() {}

  static String figure(double error) {
    return Numbers.exact(Numbers.round(error, DIGITS));
  }

  static String describe(Ranking ranking) {
    HeldOutAnswers answers = ranking.gains().answers();
    int rules = answers.rules().size();
    return "Error "
        + figure(answers.error())
        + (rules == 0
            ? " without rules."
            : " with "
                + Numbers.count(rules, "rule")
                + ", "
                + figure(ranking.errors()[0])
                + " without.")
        + (ranking.gains().isExhausted() ? " Nothing more is to be gained beyond chance." : "");
  }

  /**
   * @param next of the selected row, to show where the curve would go on
   */
  static Plot curve(Ranking ranking, Optional<Gain> next) {
    double[] errors = ranking.errors();
    double[] counts = IntStream.range(0, errors.length).asDoubleStream().toArray();
    List<Plot.Series> series = new ArrayList<>(List.of(new Plot.Series("so far", counts, errors)));
    next.ifPresent(
        gain ->
            series.add(
                new Plot.Series(
                    "with this row",
                    new double[] {errors.length},
                    new double[] {errors[errors.length - 1] - gain.saved()})));
    return new Plot.Points(
        "", Plot.PlotAxis.count("rules"), Plot.PlotAxis.fromZero("error"), series, true);
  }
}
