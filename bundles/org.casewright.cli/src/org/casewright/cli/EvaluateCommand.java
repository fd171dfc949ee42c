package org.casewright.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.casewright.core.AtomicFile;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Queries;
import org.casewright.engine.diagnose.DiagnosisEvaluator;
import org.casewright.engine.evaluate.AdaptationEvaluator;
import org.casewright.engine.evaluate.AdaptationReport;
import org.casewright.engine.evaluate.Assessment;
import org.casewright.engine.evaluate.EvaluateOptions;
import org.casewright.reports.ResultTable;
import org.casewright.runtime.Place;
import org.casewright.runtime.diagnosis.cases.Solutions;

/** {@code casewright evaluate}. */
final class EvaluateCommand extends Command {
  private static final int SHOWN_RULES = 20;
  private static final int REPORTED_ANSWERS = 20;

  /** What a case base is for. */
  private enum Job {
    AUTO,
    ADAPTATION,
    DIAGNOSIS
  }

  /** The tables that an evaluation of adaptation can print. */
  private enum Listing {
    ERRORS,
    RULES,
    ANSWERS
  }

  private final CaseOptions cases = new CaseOptions(syntax);
  private final Supplier<Job> job =
      syntax.choice(
          "--job",
          Job.values(),
          "What to evaluate; unless given, the options and the cases' solutions decide.");
  private final Supplier<Optional<Integer>> folds =
      syntax.count(
          "--folds",
          2,
          "How many parts the cases are split into; "
              + EvaluateOptions.DEFAULT.folds()
              + " unless given.");
  private final Supplier<Optional<Path>> report =
      syntax.path("--report", "FILE.html", "Also writes a report with plots, in one file.");
  private final Supplier<Optional<Path>> rules =
      syntax.path("--rules", "RULES.cw", "The rules and similarities to evaluate, as they stand.");
  private final Supplier<Optional<Integer>> mostRules =
      syntax.count(
          "--max-rules",
          0,
          "Learns anew in each fold, up to so many rules with the accepted ones. Otherwise only a bare table is learned from.");
  private final Supplier<Optional<Listing>> listing =
      syntax.optionalChoice(
          "--list",
          Listing.values(),
          "Prints only this table of an evaluation of adaptation, in full.");
  private final DiagnosisEvaluation diagnosis = new DiagnosisEvaluation(syntax);
  private final Supplier<Format> format = syntax.format();

  EvaluateCommand() {
    super(
        "evaluate",
        "Cross-validates adaptation (retrieval alone beside retrieval with rules) or diagnosis.",
        "evaluate examples/bread/loaves.csv --solution remedy");
  }

  @Override
  int run(Console console) throws IOException {
    boolean adapts =
        job.get() == Job.ADAPTATION || mostRules.get().isPresent() || listing.get().isPresent();
    boolean diagnoses = job.get() == Job.DIAGNOSIS || diagnosis.isAskedFor();
    if (adapts && diagnoses) {
      throw new UsageException(
          "Some of the options are for adaptation (--max-rules, --list) and some for diagnosis. Give those of one job.");
    }
    Domain domain = cases.open(rules.get(), console);
    List<Path> inputs = new ArrayList<>(domain.inputs());
    diagnosis.testFile().ifPresent(inputs::add);
    report.get().ifPresent(file -> Assessment.REPORT.admit(file, inputs));
    int parts = folds.get().orElse(EvaluateOptions.DEFAULT.folds());
    diagnoses |= !adapts && isTestOfDiagnosis(domain);
    if (diagnoses
        || !adapts
            && domain.knowledge().rules().isEmpty()
            && rules.get().isEmpty()
            && DiagnosisEvaluator.suits(domain)) {
      if (!diagnoses) {
        console.tell(
            "The solutions look like diagnoses; --job adaptation evaluates rules instead.");
      }
      diagnosis.run(domain, folds.get(), report.get(), format.get(), console);
      return SUCCESS;
    }
    AdaptationReport result =
        adaptation(domain, new EvaluateOptions(parts, mostRules.get()), console);
    print(result, console);
    report
        .get()
        .ifPresent(file -> AtomicFile.writeString(file, result.page(REPORTED_ANSWERS).toHtml()));
    return SUCCESS;
  }

  /** Test cases are diagnosed, unless the solution is a quantity or the domain has rules for it. */
  private boolean isTestOfDiagnosis(Domain domain) {
    return diagnosis.testFile().isPresent()
        && Solutions.canHoldDiagnoses(domain.vocabulary())
        && (domain.knowledge().rules().isEmpty() || domain.isForDiagnosis());
  }

  private AdaptationReport adaptation(Domain domain, EvaluateOptions options, Console console) {
    if (diagnosis.testFile().isEmpty()) {
      return AdaptationEvaluator.evaluate(domain, options, console.progress());
    }
    Path file = diagnosis.testFile().orElseThrow();
    Queries tests = Queries.read(file, domain, Map.of(), console.progress());
    console.report(tests.diagnostics());
    return AdaptationEvaluator.test(domain, options, tests, Place.of(file), console.progress());
  }

  private void print(AdaptationReport result, Console console) throws IOException {
    if (listing.get().isPresent() || format.get() != Format.TEXT) {
      console.print(
          switch (listing.get().orElse(Listing.ERRORS)) {
            case ERRORS -> result.errors();
            case RULES -> result.effects();
            case ANSWERS -> result.answers();
          },
          format.get());
      return;
    }
    console.println(
        result.procedure()
            + "\n\n"
            + result.errors().toText()
            + "\n"
            + String.join("\n", result.verdicts()));
    ResultTable effects = result.effects();
    if (!effects.rows().isEmpty()) {
      // The last column, each rule in words, is too wide for a terminal.
      int width = effects.columns().size() - 1;
      console
          .out()
          .write(
              "\n"
                  + new ResultTable(
                          effects.title(),
                          effects.columns().subList(0, width),
                          effects.rows().stream()
                              .limit(SHOWN_RULES)
                              .map(row -> row.subList(0, width))
                              .toList())
                      .toText());
    }
    if (effects.rows().size() > SHOWN_RULES) {
      console.println(
          "and " + (effects.rows().size() - SHOWN_RULES) + " more, which --list rules shows");
    }
  }
}
