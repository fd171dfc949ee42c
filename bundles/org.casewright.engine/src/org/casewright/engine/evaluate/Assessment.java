package org.casewright.engine.evaluate;

import java.util.List;
import java.util.stream.Stream;
import org.casewright.core.OutputKind;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.domain.Domain;
import org.casewright.engine.consult.Purpose;
import org.casewright.engine.diagnose.DiagnosisEvaluator;
import org.casewright.engine.diagnose.DiagnosisReport;
import org.casewright.engine.diff.DiffReport;
import org.casewright.reports.Plot;
import org.casewright.reports.ResultTable;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Progress;

/**
 * An evaluation of either job, or a comparison of two versions, in the one form in which it is
 * shown.
 *
 * @param result the error in a few words
 */
public record Assessment(
    String result,
    List<String> summary,
    List<ResultTable> tables,
    List<Plot> plots,
    String html,
    List<Diagnostic> diagnostics) {
  private static final int REPORTED_ANSWERS = 20;

  /** The page of an evaluation of either job, as a file. */
  public static final OutputKind REPORT =
      OutputKind.startingWith(
          "an evaluation report",
          "<!DOCTYPE html>.*?<title>(Evaluation of|Diagnosis with) [^<]*</title>\\s*<style>");

  /** Diagnosis takes only the folds from the options, and tries every strategy. */
  public static Assessment of(
      Domain domain, Purpose purpose, EvaluateOptions options, Progress progress) {
    if (purpose == Purpose.DIAGNOSE) {
      DiagnosisReport report =
          DiagnosisEvaluator.crossValidate(
              domain,
              DiagnosisEvaluator.allStrategies(DiagnosisOptions.DEFAULT),
              options.folds(),
              options.folds() != EvaluateOptions.DEFAULT.folds(),
              progress);
      return new Assessment(
          report.result(),
          joined(report.method(), report.remarks()),
          List.of(report.strategies(), report.diagnoses(), report.wrongAnswers()),
          report.plots(),
          report.page().toHtml(),
          report.diagnostics());
    }
    AdaptationReport report = AdaptationEvaluator.evaluate(domain, options, progress);
    return new Assessment(
        report.result(),
        joined(report.procedure(), report.verdicts()),
        Stream.of(report.errors(), report.effects(), report.answers())
            .filter(table -> !table.rows().isEmpty())
            .toList(),
        report.plots(),
        report.page(REPORTED_ANSWERS).toHtml(),
        List.of());
  }

  public static Assessment of(DiffReport report) {
    return new Assessment(
        "",
        joined(report.versions(), List.of(String.join(" ", report.summary()))),
        report.tables(),
        List.of(),
        report.toHtml(),
        List.of());
  }

  private static List<String> joined(String first, List<String> rest) {
    return Stream.concat(Stream.of(first), rest.stream()).toList();
  }
}
