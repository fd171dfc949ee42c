package org.casewright.engine.diagnose;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.diagnosis.DiagnosisCounts;
import org.casewright.diagnosis.evaluation.Attempt;
import org.casewright.diagnosis.evaluation.StrategyComparison;
import org.casewright.diagnosis.evaluation.StrategyScore;
import org.casewright.reports.HtmlPage;
import org.casewright.reports.Plot;
import org.casewright.reports.ResultTable;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.diagnosis.Strategy;

/** An evaluation of diagnosis as tables and plots. */
public record DiagnosisReport(
    String domain, StrategyComparison evaluation, List<Diagnostic> diagnostics) {
  private static final int MOST_POINTS = 20;

  private static final int MOST_BARS = 25;

  /** How the cases were held out. */
  public String method() {
    return evaluation.folds() > 0
        ? Numbers.count(evaluation.cases(), "case")
            + " in "
            + (evaluation.testedFolds() < evaluation.folds()
                ? evaluation.testedFolds() + " of "
                : "")
            + evaluation.folds()
            + " folds, with everything learned anew on each."
        : Numbers.count(evaluation.cases(), "test case") + " from which nothing was learned.";
  }

  /** The ceiling, and what the automatic choice came to. */
  public List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    if (evaluation.testedFolds() < evaluation.folds()) {
      remarks.add(
          "To save time, the cases of the other "
              + Numbers.count(evaluation.folds() - evaluation.testedFolds(), "fold")
              + " were only learned from, so the figures for rare diagnoses are rough. To test every case, state the number of folds, as in --folds "
              + evaluation.folds()
              + ".");
    }
    remarks.add(
        "Perfect retrieval of one whole case would reach a mean accuracy of "
            + ResultTable.show(rounded(evaluation.ceiling()))
            + ".");
    if (evaluation.main().method().equals(Strategy.AUTO.word())) {
      remarks.add(
          evaluation.main().used().entrySet().stream()
              .map(
                  used ->
                      used.getKey().word()
                          + (evaluation.folds() > 0
                              ? " in " + Numbers.count(used.getValue(), "fold")
                              : ""))
              .collect(Collectors.joining(", ", "auto chose ", ".")));
    }
    return remarks;
  }

  /** The paper's Table 1, with micro-averaged precision, recall and F1. */
  public ResultTable strategies() {
    List<List<Object>> rows = new ArrayList<>();
    for (StrategyScore score : evaluation.scores()) {
      DiagnosisCounts tally = score.overall();
      rows.add(
          List.of(
              score.method(),
              rounded(score.threshold()),
              score.solved(),
              rounded(score.shareSolved()),
              rounded(score.accuracyOfBest()),
              rounded(score.accuracy()),
              rounded(tally.precision()),
              rounded(tally.recall()),
              rounded(tally.f1())));
    }
    return new ResultTable(
        "Strategies",
        List.of(
            "strategy",
            "threshold",
            "solved",
            "share solved",
            "accuracy of best " + StrategyScore.BEST,
            "accuracy",
            "precision",
            "recall",
            "F1"),
        rows);
  }

  /** Each diagnosis under the main strategy, the commonest first. */
  public ResultTable diagnoses() {
    List<List<Object>> rows =
        commonestFirst()
            .map(
                one ->
                    List.<Object>of(
                        one.getKey(),
                        one.getValue().present(),
                        one.getValue().named(),
                        rounded(one.getValue().precision()),
                        rounded(one.getValue().recall()),
                        rounded(one.getValue().f1())))
            .toList();
    return new ResultTable(
        "Diagnoses under " + evaluation.main().method(),
        List.of("diagnosis", "cases", "named", "precision", "recall", "F1"),
        rows);
  }

  /** The cases that the main strategy did not get exactly right, the worst first. */
  public ResultTable wrongAnswers() {
    return new ResultTable(
        "Wrong answers",
        List.of("case", "truth", "diagnosed", "accuracy"),
        evaluation.main().attempts().stream()
            .filter(one -> !Set.copyOf(one.truth()).equals(Set.copyOf(one.named())))
            .sorted(Comparator.comparingDouble(Attempt::accuracy))
            .map(
                one ->
                    List.<Object>of(
                        one.id(),
                        listed(one.truth()),
                        one.verdict().solved() ? listed(one.named()) : "no answer",
                        one.verdict().solved() ? rounded(one.accuracy()) : Double.NaN))
            .toList());
  }

  /** As in {@code F1 0.94}. */
  public String result() {
    return "F1 " + ResultTable.show(rounded(evaluation.main().overall().f1()));
  }

  /** Accuracy against the share solved as the threshold falls; then the commonest diagnoses' F1. */
  public List<Plot> plots() {
    // The automatic choice often is one of the other strategies, and would hide its line.
    Map<List<StrategyScore.Point>, String> curves = new LinkedHashMap<>();
    evaluation
        .scores()
        .forEach(
            score ->
                curves.merge(
                    thinned(score.curve()),
                    score.method(),
                    (first, second) -> first + " and " + second));
    List<Plot.Series> series = new ArrayList<>();
    curves.forEach(
        (curve, name) ->
            series.add(
                new Plot.Series(
                    name,
                    curve.stream().mapToDouble(StrategyScore.Point::shareSolved).toArray(),
                    curve.stream().mapToDouble(StrategyScore.Point::accuracy).toArray())));
    List<Map.Entry<String, DiagnosisCounts>> commonest = commonestFirst().limit(MOST_BARS).toList();
    String which =
        commonest.size() < evaluation.main().byDiagnosis().size()
            ? "the " + MOST_BARS + " commonest diagnoses"
            : "each diagnosis";
    return List.of(
        new Plot.Points(
            "Accuracy as the threshold falls",
            Plot.PlotAxis.linear("share of cases solved"),
            Plot.PlotAxis.linear("mean intersection accuracy"),
            series,
            true),
        new Plot.Bars(
            "F1 of " + which + " under " + evaluation.main().method(),
            "F1",
            commonest.stream().map(Map.Entry::getKey).toList(),
            commonest.stream().mapToDouble(one -> one.getValue().f1()).toArray()));
  }

  public HtmlPage page() {
    List<Plot> plots = plots();
    return new HtmlPage("Diagnosis with " + domain)
        .paragraph(method())
        .table(strategies())
        .paragraph(
            "A case is solved if a candidate is at least as similar to it as the threshold. Accuracy is the mean intersection accuracy of the solved cases,"
                + " in which a direct parent or child of a diagnosis counts half. Precision, recall and F1 count exact diagnoses over all cases, and an unsolved case names none.")
        .list(remarks())
        .plot(plots.get(0))
        .heading("Diagnoses")
        .plot(plots.get(1))
        .table(diagnoses());
  }

  /** The last point of each twentieth of the cases. */
  private static List<StrategyScore.Point> thinned(List<StrategyScore.Point> curve) {
    Map<Double, StrategyScore.Point> byStep = new LinkedHashMap<>();
    curve.forEach(point -> byStep.put(Math.ceil(point.shareSolved() * MOST_POINTS), point));
    return List.copyOf(byStep.values());
  }

  private Stream<Map.Entry<String, DiagnosisCounts>> commonestFirst() {
    return evaluation.main().byDiagnosis().entrySet().stream()
        .sorted(Comparator.comparingInt(one -> -one.getValue().present()));
  }

  private static String listed(List<String> diagnoses) {
    return diagnoses.isEmpty() ? "none" : String.join(", ", diagnoses);
  }

  private static double rounded(double share) {
    return Math.rint(share * 1000) / 1000;
  }
}
