package org.casewright.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.casewright.core.AtomicFile;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Queries;
import org.casewright.engine.diagnose.DiagnosisEvaluator;
import org.casewright.engine.diagnose.DiagnosisReport;
import org.casewright.engine.evaluate.EvaluateOptions;
import org.casewright.runtime.Place;

/** The part of {@code casewright evaluate} that deals with diagnosis. */
final class DiagnosisEvaluation {
  private final DiagnosisSettings settings;
  private final Supplier<Optional<Path>> tests;
  private final Supplier<Boolean> byDiagnosis;

  DiagnosisEvaluation(Arguments syntax) {
    tests =
        syntax.path("--test", "FILE", "Answers these solved cases, in place of cross-validation.");
    settings = new DiagnosisSettings(syntax);
    byDiagnosis =
        syntax.flag("--by-diagnosis", "Prints only each diagnosis's precision and recall.");
  }

  Optional<Path> testFile() {
    return tests.get();
  }

  /** Whether any option was given that only diagnosis has. */
  boolean isAskedFor() {
    return settings.namesStrategy()
        || !settings.options().equals(DiagnosisOptions.DEFAULT)
        || byDiagnosis.get();
  }

  /** Evaluates the strategy that was named, or else all, and prints the result. */
  void run(
      Domain domain, Optional<Integer> folds, Optional<Path> page, Format format, Console console)
      throws IOException {
    DiagnosisReport report = evaluate(domain, folds, console);
    console.report(report.diagnostics());
    if (byDiagnosis.get() || format != Format.TEXT) {
      console.print(byDiagnosis.get() ? report.diagnoses() : report.strategies(), format);
      console.tell(report.method());
      report.remarks().forEach(console::tell);
    } else {
      console
          .out()
          .write(
              String.join(
                  "\n",
                  report.method(),
                  "",
                  report.strategies().toText(),
                  String.join("\n", report.remarks()),
                  "",
                  report.diagnoses().toText()));
    }
    page.ifPresent(file -> AtomicFile.writeString(file, report.page().toHtml()));
  }

  private DiagnosisReport evaluate(Domain domain, Optional<Integer> folds, Console console) {
    List<DiagnosisOptions> variants =
        settings.namesStrategy()
            ? List.of(settings.options())
            : DiagnosisEvaluator.allStrategies(settings.options());
    if (tests.get().isEmpty()) {
      return DiagnosisEvaluator.crossValidate(
          domain,
          variants,
          folds.orElse(EvaluateOptions.DEFAULT.folds()),
          folds.isPresent(),
          console.progress());
    }
    Queries heldOut = Queries.read(tests.get().get(), domain, Map.of(), console.progress());
    console.report(heldOut.diagnostics());
    return DiagnosisEvaluator.test(
        domain, variants, heldOut.cases(), Place.of(tests.get().get()), console.progress());
  }
}
