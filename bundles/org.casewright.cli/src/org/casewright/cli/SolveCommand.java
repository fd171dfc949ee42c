package org.casewright.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Queries;
import org.casewright.engine.solve.Answering;
import org.casewright.engine.solve.QueryResult;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.demands.StatedQuery;

/** Retrieves and adapts a solution for each query. */
final class SolveCommand extends Command {
  /** Answers are printed batch by batch, so that a long file needs no more memory. */
  private static final int BATCH = 128;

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
  private final DemandOptions selection = new DemandOptions(syntax, "price < 900");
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
    List<StatedQuery> stated = selection.demanding(asked, domain);
    Answering answering =
        new Answering(
            domain,
            !noAdapt.get(),
            threshold.get().map(OptionalDouble::of).orElse(OptionalDouble.empty()),
            stated,
            console.progress());
    int listed = selection.listed();
    AnswerPrinter printer =
        new AnswerPrinter(answering, format.get(), explain.get(), listed > 0, console);
    printer.printHeader();
    int status = SUCCESS;
    console.progress().begin("Solving", stated.size());
    for (int from = 0; from < stated.size(); from += BATCH) {
      List<QueryResult> results =
          answering.answerAll(
              stated.subList(from, Math.min(stated.size(), from + BATCH)),
              listed,
              console.progress());
      for (int i = 0; i < results.size(); i++) {
        Optional<Diagnostic> objection = results.get(i).objection();
        if (objection.isPresent()) {
          console.report(List.of(objection.get().at(queries.place())));
          status = FAULT;
        }
        printer.print(asked.cases().get(from + i).id(), results.get(i));
      }
    }
    return status;
  }
}
