package org.casewright.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import org.casewright.checking.gain.Calibrator;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Queries;
import org.casewright.domain.solve.Solving;
import org.casewright.runtime.Place;
import org.casewright.runtime.limits.QualifiedAnswer;
import org.casewright.runtime.limits.Qualifier;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.vocabulary.Description;

/** Retrieves and adapts a solution for each query. */
final class SolveCommand extends Command {
  /** Answers are printed batch by batch, so that a long file needs no more memory. */
  private static final int BATCH = 512;

  private final CaseOptions cases = new CaseOptions(syntax);
  private final QueryOptions queries = new QueryOptions(syntax);
  private final Supplier<Optional<Path>> rules =
      syntax.path("--rules", "FILE", "A .cw file with the rules, weights and retrieval to use.");
  private final Supplier<Boolean> noAdapt =
      syntax.flag("--no-adapt", "Retrieves the most similar cases, and fires no rule.");
  private final Supplier<Boolean> explain =
      syntax.flag(
          "--explain", "Tells all that each rule did to each source, or why it did not fire.");
  private final Supplier<Optional<Double>> threshold =
      syntax.option(
          "--threshold",
          "T",
          "The similarity that solves a query; 0 answers all that state anything.",
          DiagnosisSettings::similarity);
  private final Supplier<Format> format = syntax.format();

  SolveCommand() {
    super(
        "solve",
        "Retrieves and adapts a solution for each query, and explains it.",
        "solve examples/bread/bread.cw --queries examples/bread/queries.csv");
  }

  @Override
  int run(Console console) throws IOException {
    Domain domain = cases.open(rules.get(), console);
    Queries asked = queries.read(domain, console);
    Solving solving = new Solving(domain, !noAdapt.get());
    Qualifier qualifier =
        new Qualifier(
            solving.solver(),
            Calibrator.calibrate(solving.solver(), console.progress()),
            threshold.get().map(OptionalDouble::of).orElse(OptionalDouble.empty()));
    AnswerPrinter printer = new AnswerPrinter(solving, format.get(), explain.get(), console);
    printer.printHeader();
    int status = SUCCESS;
    int count = asked.problems().size();
    console.progress().begin("Solving", count);
    for (int from = 0; from < count; from += BATCH) {
      List<Optional<Answer>> answers =
          solving.solve(
              asked.problems().subList(from, Math.min(count, from + BATCH)), console.progress());
      for (int i = 0; i < answers.size(); i++) {
        String query = asked.cases().get(from + i).id();
        Description problem = asked.problems().get(from + i);
        if (answers.get(i).isEmpty()) {
          console.report(
              List.of(solving.objection(problem, console.progress()).at(Place.of(queries.file()))));
          status = FAULT;
        }
        printer.print(
            query,
            answers
                .get(i)
                .map(answer -> qualifier.qualify(problem, answer))
                .orElseGet(
                    () ->
                        QualifiedAnswer.declining(
                            Answer.none(problem), "The ontology rules out the query.", List.of())));
      }
    }
    return status;
  }
}
